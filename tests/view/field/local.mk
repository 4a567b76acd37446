check_PROGRAMS += \
	%D%/test_crowds \
	%D%/test_field_picture
