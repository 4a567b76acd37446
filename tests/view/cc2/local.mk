check_PROGRAMS += \
	%D%/test_glyphs \
	%D%/test_pixels
