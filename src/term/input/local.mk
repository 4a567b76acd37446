libfront_a_SOURCES += \
	%D%/escape_sequence.c %D%/escape_sequence.h \
	%D%/input_filter.c %D%/input_filter.h \
	%D%/keyboard.c %D%/keyboard.h \
	%D%/paste.c %D%/paste.h
