check_PROGRAMS += \
	%D%/test_buttons \
	%D%/test_dynamite \
	%D%/test_inputs \
	%D%/test_meetings \
	%D%/test_monsters \
	%D%/test_moves \
	%D%/test_outcome \
	%D%/test_players \
	%D%/test_power \
	%D%/test_railroads \
	%D%/test_slides \
	%D%/test_tools \
	%D%/test_traps
