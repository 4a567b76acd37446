check_PROGRAMS += \
	%D%/test_events \
	%D%/test_screen
