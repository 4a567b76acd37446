check_PROGRAMS += \
	%D%/test_menus
