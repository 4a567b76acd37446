check_PROGRAMS += \
	%D%/test_c2g \
	%D%/test_install \
	%D%/test_pack
