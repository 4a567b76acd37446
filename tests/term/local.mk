libtesting_a_SOURCES += \
	%D%/demo_scene.c %D%/demo_scene.h \
	%D%/fixture.h

check_PROGRAMS += \
	%D%/test_endings \
	%D%/test_key_protocol \
	%D%/test_pacer \
	%D%/test_presenter \
	%D%/test_relays \
	%D%/test_terminals

include %D%/backend/local.mk
include %D%/input/local.mk
include %D%/reduce/local.mk

# The client that the pty suites run. It is no test itself.
EXTRA_PROGRAMS += %D%/demo
check_SCRIPTS = %D%/demo$(EXEEXT)
