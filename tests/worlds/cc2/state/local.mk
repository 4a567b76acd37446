check_PROGRAMS += \
	%D%/test_survey
