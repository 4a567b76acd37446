libtesting_a_SOURCES += \
	%D%/session.c %D%/session.h

check_PROGRAMS += \
	%D%/test_completion \
	%D%/test_explanations \
	%D%/test_interruption \
	%D%/test_manual \
	%D%/test_mistakes \
	%D%/test_random_sessions

include %D%/commands/local.mk
include %D%/diagram/local.mk
include %D%/engine/local.mk

# The runner takes every .wtest script under tests/rules.
TESTS += %D%/rules
EXTRA_DIST += %D%/levels %D%/rules
