check_PROGRAMS += \
	%D%/test_digest \
	%D%/test_numbers \
	%D%/test_sim
