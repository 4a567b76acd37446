libfront_a_SOURCES += \
	%D%/change.c %D%/change.h \
	%D%/source.c %D%/source.h \
	%D%/value.c %D%/value.h
