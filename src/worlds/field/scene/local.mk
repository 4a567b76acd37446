libweasels_a_SOURCES += \
	%D%/acting.c %D%/acting.h \
	%D%/casting.c \
	%D%/scene_player.c
