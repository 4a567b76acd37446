libweasels_a_SOURCES += \
	%D%/actor_attributes.c \
	%D%/attributes.h \
	%D%/cc2_world.c %D%/cc2_world.h \
	%D%/hash.c %D%/hash.h \
	%D%/kinds.c \
	%D%/map_attributes.c \
	%D%/start.c %D%/start.h

include %D%/format/local.mk
include %D%/rules/local.mk
include %D%/state/local.mk
include %D%/tiles/local.mk
