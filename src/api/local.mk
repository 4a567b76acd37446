libweasels_a_SOURCES += \
	%D%/files.c \
	%D%/playing.c \
	%D%/reading.c \
	%D%/run.c %D%/run.h
