check_PROGRAMS += \
	%D%/test_machines \
	%D%/test_survey
