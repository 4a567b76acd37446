check_PROGRAMS += \
	%D%/test_home_store \
	%D%/test_month
