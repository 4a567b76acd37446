libtesting_a_SOURCES += \
	tests/support/suite.c tests/support/suite.h

check_PROGRAMS += \
	tests/base/test_text
