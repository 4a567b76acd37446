check_PROGRAMS += \
	%D%/test_menus \
	%D%/test_packs
