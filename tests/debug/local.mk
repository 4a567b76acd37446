libtesting_a_SOURCES += \
	%D%/session.c %D%/session.h

check_PROGRAMS += \
	%D%/test_asking \
	%D%/test_diagram \
	%D%/test_stepping \
	%D%/test_wandering

# The runner takes every .wtest script under tests/rules.
TESTS += %D%/rules
EXTRA_DIST += %D%/levels %D%/rules
