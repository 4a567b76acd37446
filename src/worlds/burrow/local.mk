libweasels_a_SOURCES += \
	%D%/attributes.c \
	%D%/burrow_world.c \
	%D%/machines.c

include %D%/format/local.mk
include %D%/level/local.mk
include %D%/rules/local.mk
include %D%/state/local.mk
