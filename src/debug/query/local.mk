libfront_a_SOURCES += \
	%D%/condition.c %D%/condition.h \
	%D%/contents.c %D%/contents.h \
	%D%/ending.c %D%/ending.h \
	%D%/moment.c %D%/moment.h \
	%D%/name_list.c %D%/name_list.h \
	%D%/path.c %D%/path.h \
	%D%/subject.c %D%/subject.h \
	%D%/value.c %D%/value.h
