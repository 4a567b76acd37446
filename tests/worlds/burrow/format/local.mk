check_PROGRAMS += \
	%D%/test_file
