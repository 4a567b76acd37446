check_PROGRAMS += \
	%D%/test_entering \
	%D%/test_grounds \
	%D%/test_items \
	%D%/test_sources \
	%D%/test_teleports \
	%D%/test_walls
