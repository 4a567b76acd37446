check_PROGRAMS += \
	%D%/test_pixels
