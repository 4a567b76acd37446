check_PROGRAMS += \
	%D%/test_cat \
	%D%/test_machine
