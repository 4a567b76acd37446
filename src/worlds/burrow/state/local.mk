libweasels_a_SOURCES += \
	%D%/burrow.h \
	%D%/burrow_level.c %D%/burrow_level.h \
	%D%/mover.h \
	%D%/teleport_search.h \
	%D%/tile.c %D%/tile.h
