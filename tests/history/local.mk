check_PROGRAMS += \
	%D%/test_timeline
