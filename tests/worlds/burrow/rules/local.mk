check_PROGRAMS += \
	%D%/test_habits \
	%D%/test_slides \
	%D%/test_steps \
	%D%/test_teleports \
	%D%/test_tiles \
	%D%/test_wires
