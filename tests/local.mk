libtesting_a_SOURCES += \
	tests/support/fields.c tests/support/fields.h \
	tests/support/suite.c tests/support/suite.h

check_PROGRAMS += \
	tests/base/test_text \
	tests/debug/test_screen \
	tests/debug/test_wandering
