libweasels_a_SOURCES += \
	%D%/moment.c %D%/moment.h \
	%D%/name_list.c %D%/name_list.h \
	%D%/path.c %D%/path.h \
	%D%/punctuation.c %D%/punctuation.h \
	%D%/subject.c %D%/subject.h
