check_PROGRAMS += \
	%D%/test_card \
	%D%/test_herd_store \
	%D%/test_home
