libfront_a_SOURCES += \
	%D%/reshaping.c %D%/reshaping.h \
	%D%/thing.c %D%/thing.h
