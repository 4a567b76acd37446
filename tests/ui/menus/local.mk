check_PROGRAMS += \
	%D%/test_campaigns \
	%D%/test_chapters \
	%D%/test_menus \
	%D%/test_packs
