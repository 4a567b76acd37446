libfront_a_SOURCES += \
	src/term/ascii.c src/term/ascii.h \
	src/term/backend.h \
	src/term/curses_backend.c \
	src/term/input_filter.c src/term/input_filter.h \
	src/term/motion.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/presenter.c src/term/presenter.h \
	src/term/profile.c src/term/profile.h \
	src/term/reduce.c src/term/reduce.h \
	src/term/row.c src/term/row.h \
	src/term/sequence.c src/term/sequence.h \
	src/term/signals.c src/term/signals.h \
	src/term/size_guard.c src/term/size_guard.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/tickit_backend.c \
	src/term/tour.c src/term/tour.h \
	src/term/tty.c src/term/tty.h

libtesting_a_SOURCES += \
	tests/support/emulator.c tests/support/emulator.h \
	tests/support/job.c tests/support/job.h \
	tests/support/pty.c tests/support/pty.h \
	tests/term/demo_scene.c tests/term/demo_scene.h tests/term/fixture.h

check_PROGRAMS += \
	tests/term/test_backends tests/term/test_endings tests/term/test_input_filter \
	tests/term/test_pacer tests/term/test_presenter tests/term/test_reduce \
	tests/term/test_terminals

# The client that the pty suites run. It is no test itself.
EXTRA_PROGRAMS += tests/term/demo
check_SCRIPTS = tests/term/demo$(EXEEXT)
