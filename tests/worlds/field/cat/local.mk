check_PROGRAMS += \
	%D%/test_cat
