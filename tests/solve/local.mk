libtesting_a_SOURCES += %D%/solving.c %D%/solving.h

check_PROGRAMS += \
	%D%/test_field_search \
	%D%/test_grid_search \
	%D%/test_positions
