check_PROGRAMS += \
	%D%/test_casting \
	%D%/test_machine \
	%D%/test_scene_player
