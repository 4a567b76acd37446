libfront_a_SOURCES += \
	%D%/capabilities.c %D%/capabilities.h \
	%D%/signals.c %D%/signals.h \
	%D%/terminal_options.h \
	%D%/tty.c %D%/tty.h
