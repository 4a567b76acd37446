libfront_a_SOURCES += \
	%D%/condition.c %D%/condition.h \
	%D%/contents.c %D%/contents.h \
	%D%/ending.c %D%/ending.h \
	%D%/value.c %D%/value.h
