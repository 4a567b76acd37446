check_PROGRAMS += \
	%D%/test_c2g \
	%D%/test_pack
