check_PROGRAMS += \
	%D%/test_home_sections \
	%D%/test_images \
	%D%/test_staging \
	%D%/test_variants
