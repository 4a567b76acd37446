libfront_a_SOURCES += \
	%D%/ascii.c %D%/ascii.h \
	%D%/changes.c %D%/changes.h \
	%D%/reduce.c %D%/reduce.h
