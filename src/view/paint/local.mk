libfront_a_SOURCES += \
	%D%/art.c %D%/art.h \
	%D%/artwork_picture.c %D%/artwork_picture.h \
	%D%/camera.c %D%/camera.h \
	%D%/canvas_png.c %D%/canvas_png.h \
	%D%/captions.h \
	%D%/colour_rules.c %D%/colour_rules.h \
	%D%/framing.c %D%/framing.h \
	%D%/noise.h \
	%D%/painter.c %D%/painter.h \
	%D%/sprite.c %D%/sprite.h \
	%D%/sprite_file.c %D%/sprite_file.h \
	%D%/theme.c %D%/theme.h \
	%D%/world_picture.h
