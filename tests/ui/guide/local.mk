check_PROGRAMS += \
	%D%/test_pages \
	%D%/test_reading
