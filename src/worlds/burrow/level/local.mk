libweasels_a_SOURCES += \
	%D%/burrow_level.c %D%/burrow_level.h \
	%D%/tile.c %D%/tile.h
