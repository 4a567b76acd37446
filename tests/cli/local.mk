check_PROGRAMS += \
	%D%/test_commands \
	%D%/test_convert \
	%D%/test_packs \
	%D%/test_scripts
