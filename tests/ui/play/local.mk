check_PROGRAMS += \
	%D%/test_camera \
	%D%/test_fumbling \
	%D%/test_from_here \
	%D%/test_hints \
	%D%/test_home_camera \
	%D%/test_play \
	%D%/test_shipped_hints \
	%D%/test_wording
