check_PROGRAMS += \
	%D%/test_dialogue
