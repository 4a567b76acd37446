check_PROGRAMS += \
	%D%/test_body_language \
	%D%/test_herd \
	%D%/test_traits
