libweasels_a_SOURCES += \
	%D%/balloons.c \
	%D%/cannon.c \
	%D%/dynamite.c \
	%D%/explosion.c %D%/explosion.h \
	%D%/fan.c \
	%D%/fence.c \
	%D%/flamethrower.c \
	%D%/mine.c \
	%D%/shotgun.c %D%/shotgun.h \
	%D%/weight.c
