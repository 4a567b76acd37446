check_PROGRAMS += \
	%D%/test_commands \
	%D%/test_convert \
	%D%/test_edit \
	%D%/test_host \
	%D%/test_packs \
	%D%/test_reports \
	%D%/test_scripts \
	%D%/test_sharing \
	%D%/test_solve \
	%D%/test_ssh
