check_PROGRAMS += \
	%D%/test_run
