check_PROGRAMS += \
	%D%/test_screen
