check_PROGRAMS += \
	%D%/test_life
