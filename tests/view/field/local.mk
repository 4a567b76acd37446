check_PROGRAMS += \
	%D%/test_artwork \
	%D%/test_crowds \
	%D%/test_field_picture \
	%D%/test_home_picture \
	%D%/test_legibility \
	%D%/test_outskirts
