libfront_a_SOURCES += \
	%D%/cats.c \
	%D%/crowds.c \
	%D%/effects.c \
	%D%/field_picture.c %D%/field_picture.h \
	%D%/ground.c \
	%D%/layers.h \
	%D%/objects.c \
	%D%/overlay.c %D%/overlay.h \
	%D%/props.c \
	%D%/ridges.c \
	%D%/sky.c \
	%D%/survey.c %D%/survey.h \
	%D%/water.c \
	%D%/weasels.c
