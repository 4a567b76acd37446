check_PROGRAMS += \
	%D%/test_herd_store
