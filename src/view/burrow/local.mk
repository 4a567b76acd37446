libfront_a_SOURCES += \
	%D%/burrow_picture.c %D%/burrow_picture.h \
	%D%/cables.c \
	%D%/movers.c \
	%D%/stage.c %D%/stage.h \
	%D%/tiles.c
