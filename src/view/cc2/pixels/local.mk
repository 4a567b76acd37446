libfront_a_SOURCES += \
	%D%/actors.c \
	%D%/cc2_picture.c %D%/cc2_picture.h \
	%D%/items.c \
	%D%/layers.c %D%/layers.h \
	%D%/masonry.c %D%/masonry.h \
	%D%/shades.c %D%/shades.h \
	%D%/surfaces.c %D%/surfaces.h \
	%D%/terrains.c \
	%D%/workings.c %D%/workings.h
