check_PROGRAMS += \
	%D%/test_events \
	%D%/test_panes \
	%D%/test_screen
