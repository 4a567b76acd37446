libweasels_a_SOURCES += \
	%D%/attributes.c %D%/attributes.h \
	%D%/commands.c %D%/commands.h \
	%D%/debug_shapes.c %D%/debug_shapes.h \
	%D%/field_world.c %D%/field_world.h \
	%D%/forecast.c %D%/forecast.h \
	%D%/foresight.c %D%/foresight.h \
	%D%/goal.c %D%/goal.h \
	%D%/hand.c %D%/hand.h \
	%D%/hash.c %D%/hash.h \
	%D%/inquest.c %D%/inquest.h \
	%D%/phases.c %D%/phases.h \
	%D%/prospects.c %D%/prospects.h \
	%D%/start.c %D%/start.h \
	%D%/stranding.c %D%/stranding.h \
	%D%/survey.c %D%/survey.h

include %D%/cat/local.mk
include %D%/format/local.mk
include %D%/home/local.mk
include %D%/level/local.mk
include %D%/physics/local.mk
include %D%/ranch/local.mk
include %D%/scene/local.mk
include %D%/spatial/local.mk
include %D%/state/local.mk
include %D%/terrain/local.mk
include %D%/tools/local.mk
include %D%/weasel/local.mk
