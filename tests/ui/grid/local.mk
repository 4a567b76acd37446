check_PROGRAMS += \
	%D%/test_held_keys
