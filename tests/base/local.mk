check_PROGRAMS += \
	%D%/test_text
