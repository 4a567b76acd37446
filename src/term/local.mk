libfront_a_SOURCES += \
	%D%/ascii.c %D%/ascii.h \
	%D%/backend.h \
	%D%/curses_backend.c \
	%D%/input_filter.c %D%/input_filter.h \
	%D%/motion.h \
	%D%/pacer.c %D%/pacer.h \
	%D%/presenter.c %D%/presenter.h \
	%D%/profile.c %D%/profile.h \
	%D%/reduce.c %D%/reduce.h \
	%D%/row.c %D%/row.h \
	%D%/sequence.c %D%/sequence.h \
	%D%/signals.c %D%/signals.h \
	%D%/size_guard.c %D%/size_guard.h \
	%D%/terminal.c %D%/terminal.h \
	%D%/tickit_backend.c \
	%D%/tour.c %D%/tour.h \
	%D%/tty.c %D%/tty.h
