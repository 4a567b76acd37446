check_PROGRAMS += \
	%D%/test_body_language
