check_PROGRAMS += \
	%D%/test_objects
