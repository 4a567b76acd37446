libfront_a_SOURCES += \
	src/view/anatomy.h \
	src/view/art.c src/view/art.h \
	src/view/camera.c src/view/camera.h \
	src/view/canvas.c src/view/canvas.h \
	src/view/canvas_png.c src/view/canvas_png.h \
	src/view/cells.c src/view/cells.h \
	src/view/field/cats.c \
	src/view/field/crowds.c \
	src/view/field/field_picture.c src/view/field/field_picture.h \
	src/view/field/ground.c \
	src/view/field/layers.h \
	src/view/field/marks.c \
	src/view/field/objects.c \
	src/view/field/overlay.c src/view/field/overlay.h \
	src/view/field/props.c \
	src/view/field/ridges.c \
	src/view/field/sky.c \
	src/view/field/survey.c src/view/field/survey.h \
	src/view/field/water.c \
	src/view/field/weasels.c \
	src/view/noise.h \
	src/view/painter.c src/view/painter.h \
	src/view/palette.c src/view/palette.h \
	src/view/picture.c src/view/picture.h \
	src/view/sprite.c src/view/sprite.h \
	src/view/sprite_file.c src/view/sprite_file.h \
	src/view/theme.c src/view/theme.h

check_PROGRAMS += \
	tests/view/test_art \
	tests/view/test_art_files \
	tests/view/test_camera \
	tests/view/test_canvas \
	tests/view/test_field_picture
