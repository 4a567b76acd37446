check_PROGRAMS += \
	%D%/test_input_filter \
	%D%/test_paste
