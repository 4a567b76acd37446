libweasels_a_SOURCES += \
	%D%/attributes.c %D%/attributes.h \
	%D%/burrow_world.c %D%/burrow_world.h \
	%D%/hash.c %D%/hash.h \
	%D%/machines.c %D%/machines.h

include %D%/format/local.mk
include %D%/rules/local.mk
include %D%/state/local.mk
