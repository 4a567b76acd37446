check_PROGRAMS += \
	%D%/test_canvas
