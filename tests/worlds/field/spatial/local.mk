check_PROGRAMS += \
	%D%/test_nearest
