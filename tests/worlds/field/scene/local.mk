check_PROGRAMS += \
	%D%/test_areas \
	%D%/test_casting \
	%D%/test_machine \
	%D%/test_makings \
	%D%/test_members \
	%D%/test_reshaping \
	%D%/test_scene_player \
	%D%/test_walks
