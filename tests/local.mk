libtesting_a_SOURCES += \
	tests/support/fields.c tests/support/fields.h \
	tests/support/program.c tests/support/program.h \
	tests/support/suite.c tests/support/suite.h

check_PROGRAMS += \
	tests/api/test_run \
	tests/base/test_text \
	tests/cli/test_commands \
	tests/field/test_cat \
	tests/field/test_goals \
	tests/field/test_objects \
	tests/field/test_properties \
	tests/field/test_room \
	tests/field/test_scenes \
	tests/field/test_weasel \
	tests/files/test_images \
	tests/files/test_level_file \
	tests/files/test_replays \
	tests/sim/test_numbers
