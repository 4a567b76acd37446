libweasels_a_SOURCES += \
	%D%/grounds.c \
	%D%/items.c \
	%D%/sources.c \
	%D%/teleports.c \
	%D%/terrains.c \
	%D%/walls.c
