check_PROGRAMS += \
	%D%/test_panel
