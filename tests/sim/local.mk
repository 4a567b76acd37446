check_PROGRAMS += \
	%D%/test_numbers
