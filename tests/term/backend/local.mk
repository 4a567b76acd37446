check_PROGRAMS += \
	%D%/test_backends
