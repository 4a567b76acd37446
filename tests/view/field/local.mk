check_PROGRAMS += \
	%D%/test_artwork \
	%D%/test_crowds \
	%D%/test_field_picture \
	%D%/test_legibility
