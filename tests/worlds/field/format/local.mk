check_PROGRAMS += \
	%D%/test_images \
	%D%/test_variants
