libweasels_a_SOURCES += \
	src/base/array.c src/base/array.h \
	src/base/assets.c src/base/assets.h \
	src/base/geometry.h \
	src/base/hash.h \
	src/base/text.c src/base/text.h \
	src/field/actor.h \
	src/field/bitmap.h \
	src/field/calls.h \
	src/field/cat.h \
	src/field/commands.h \
	src/field/exits.h \
	src/field/field.h \
	src/field/field_level.h \
	src/field/goal.h \
	src/field/herd.h \
	src/field/kinds.h \
	src/field/looks.c src/field/looks.h \
	src/field/object.h \
	src/field/scene.h \
	src/field/scenery.h \
	src/field/triceratops.h \
	src/field/tuning.h \
	src/field/variants.h \
	src/field/weasel.h \
	src/files/catalogue.h \
	src/files/command_text.h \
	src/files/document.h \
	src/files/level_file.h \
	src/files/paths.h \
	src/files/problems.h \
	src/files/recording.h \
	src/files/replay_file.h \
	src/files/words.h \
	src/files/worlds.h \
	src/history/keyframes.c src/history/keyframes.h \
	src/history/timeline.c src/history/timeline.h \
	src/sim/attribute.c src/sim/attribute.h \
	src/sim/clock.c src/sim/clock.h \
	src/sim/command.c src/sim/command.h \
	src/sim/digest.c src/sim/digest.h \
	src/sim/entity.c src/sim/entity.h \
	src/sim/event.h \
	src/sim/fixed.c src/sim/fixed.h \
	src/sim/level.h \
	src/sim/machine.c src/sim/machine.h \
	src/sim/random.h \
	src/sim/sim.c src/sim/sim.h \
	src/sim/world.h

libfront_a_SOURCES += src/base/must.c src/base/must.h

weasels_SOURCES += \
	src/cli/main.c
