check_PROGRAMS += \
	%D%/test_field_picture
