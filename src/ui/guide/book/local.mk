libfront_a_SOURCES += \
	%D%/book.c %D%/book.h \
	%D%/cue.c %D%/cue.h \
	%D%/demo.c %D%/demo.h \
	%D%/script.c %D%/script.h
