libfront_a_SOURCES += \
	%D%/burrow_picture.c %D%/burrow_picture.h \
	%D%/burrow_view.h \
	%D%/grounds.c %D%/grounds.h \
	%D%/legend.c %D%/legend.h \
	%D%/movers.c \
	%D%/tiles.c \
	%D%/wires.c
