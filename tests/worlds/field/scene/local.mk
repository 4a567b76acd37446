check_PROGRAMS += \
	%D%/test_scenes
