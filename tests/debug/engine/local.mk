check_PROGRAMS += \
	%D%/test_overview
