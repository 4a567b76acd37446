check_PROGRAMS += \
	%D%/test_machine \
	%D%/test_object \
	%D%/test_probe
