check_PROGRAMS += \
	%D%/test_picture
