libweasels_a_SOURCES += \
	%D%/burrow.h \
	%D%/burrow_level.c %D%/burrow_level.h \
	%D%/mover.h \
	%D%/tile.c %D%/tile.h
