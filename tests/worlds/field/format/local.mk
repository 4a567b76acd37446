check_PROGRAMS += \
	%D%/test_images \
	%D%/test_staging \
	%D%/test_variants
