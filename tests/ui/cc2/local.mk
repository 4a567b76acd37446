check_PROGRAMS += \
	%D%/test_controls
