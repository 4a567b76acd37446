check_PROGRAMS += \
	%D%/test_commands \
	%D%/test_scripts
