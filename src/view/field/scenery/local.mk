libfront_a_SOURCES += \
	%D%/ground.c \
	%D%/homeland.c \
	%D%/outskirts.c %D%/outskirts.h \
	%D%/patch_grid.c %D%/patch_grid.h \
	%D%/props.c \
	%D%/ridges.c \
	%D%/scenery_picture.c %D%/scenery_picture.h \
	%D%/scenery_view.h \
	%D%/sky.c \
	%D%/water.c
