check_PROGRAMS += \
	%D%/test_campaigns \
	%D%/test_menus \
	%D%/test_packs
