libtesting_a_SOURCES += %D%/editing.c %D%/editing.h

check_PROGRAMS += \
	%D%/test_editor_storm \
	%D%/test_field_editor \
	%D%/test_forms \
	%D%/test_grid_editor \
	%D%/test_keeping \
	%D%/test_solving \
	%D%/test_starting
