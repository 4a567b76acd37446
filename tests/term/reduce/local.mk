check_PROGRAMS += \
	%D%/test_reduce
