check_PROGRAMS += \
	%D%/test_store
