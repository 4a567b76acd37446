libfront_a_SOURCES += \
	%D%/escape_sequence.c %D%/escape_sequence.h \
	%D%/input_filter.c %D%/input_filter.h \
	%D%/key_report.c %D%/key_report.h \
	%D%/keyboard.c %D%/keyboard.h \
	%D%/parameters.c %D%/parameters.h \
	%D%/paste.c %D%/paste.h
