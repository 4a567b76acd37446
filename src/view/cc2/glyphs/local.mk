libfront_a_SOURCES += \
	%D%/actor_faces.c \
	%D%/colours.h \
	%D%/covers.c \
	%D%/face.c %D%/face.h \
	%D%/glyph_picture.c %D%/glyph_picture.h \
	%D%/item_faces.c \
	%D%/layers.h \
	%D%/terrain_faces.c \
	%D%/tracks.c \
	%D%/wires.c
