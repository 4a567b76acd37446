libweasels_a_SOURCES += \
	%D%/actor.h \
	%D%/cc2.h \
	%D%/cc2_level.c %D%/cc2_level.h \
	%D%/circuits.c %D%/circuits.h \
	%D%/item.h \
	%D%/keys.h \
	%D%/links.c %D%/links.h \
	%D%/machines.c %D%/machines.h \
	%D%/ring.h \
	%D%/stack.h \
	%D%/survey.c %D%/survey.h \
	%D%/terrain.h \
	%D%/tile.c %D%/tile.h
