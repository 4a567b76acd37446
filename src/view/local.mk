libfront_a_SOURCES += \
	src/view/art.c src/view/art.h \
	src/view/camera.c src/view/camera.h \
	src/view/canvas.c src/view/canvas.h \
	src/view/canvas_png.c src/view/canvas_png.h \
	src/view/cells.c src/view/cells.h \
	src/view/palette.c src/view/palette.h \
	src/view/picture.c src/view/picture.h \
	src/view/sprite.c src/view/sprite.h \
	src/view/sprite_file.c src/view/sprite_file.h
