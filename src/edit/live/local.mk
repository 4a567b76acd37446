libfront_a_SOURCES += \
	%D%/live.c %D%/live.h \
	%D%/reading.c %D%/reading.h \
	%D%/rehearsal.c %D%/rehearsal.h \
	%D%/trails.c %D%/trails.h
