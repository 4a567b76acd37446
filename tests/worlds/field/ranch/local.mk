check_PROGRAMS += \
	%D%/test_courtship \
	%D%/test_fruit \
	%D%/test_machine \
	%D%/test_roaming \
	%D%/test_tending \
	%D%/test_tree \
	%D%/test_triceratops
