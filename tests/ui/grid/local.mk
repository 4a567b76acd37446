check_PROGRAMS += \
	%D%/test_dialogue_box \
	%D%/test_held_keys
