libweasels_a_SOURCES += \
	src/api/run.c \
	src/base/array.c src/base/array.h \
	src/base/assets.c src/base/assets.h \
	src/base/geometry.h \
	src/base/hash.h \
	src/base/text.c src/base/text.h \
	src/field/acting.c src/field/acting.h \
	src/field/activities.h \
	src/field/actor.c src/field/actor.h \
	src/field/airborne.c \
	src/field/bitmap.c src/field/bitmap.h \
	src/field/blockers.c src/field/blockers.h \
	src/field/calls.c src/field/calls.h \
	src/field/casting.c \
	src/field/cat.c src/field/cat.h \
	src/field/cat_leap.c \
	src/field/cat_machine.c \
	src/field/commands.c src/field/commands.h \
	src/field/controller.c \
	src/field/courtship.c src/field/courtship.h \
	src/field/decisions.c \
	src/field/doors.c src/field/doors.h \
	src/field/exits.c src/field/exits.h \
	src/field/explosives.c src/field/explosives.h \
	src/field/field.c src/field/field.h \
	src/field/field_level.c src/field/field_level.h \
	src/field/field_world.c \
	src/field/footwork.c src/field/footwork.h \
	src/field/goal.c src/field/goal.h \
	src/field/grid.c src/field/grid.h \
	src/field/hand.c \
	src/field/herd.c src/field/herd.h \
	src/field/kinds.c src/field/kinds.h \
	src/field/landscape.c src/field/landscape.h \
	src/field/lineage.c src/field/lineage.h \
	src/field/lineup.c src/field/lineup.h \
	src/field/lookout.c src/field/lookout.h \
	src/field/looks.c src/field/looks.h \
	src/field/object.c src/field/object.h \
	src/field/object_machine.c \
	src/field/orchard.c src/field/orchard.h \
	src/field/phases.c src/field/phases.h \
	src/field/probe.c src/field/probe.h \
	src/field/roaming.c src/field/roaming.h \
	src/field/scene.c src/field/scene.h \
	src/field/scenery.c src/field/scenery.h \
	src/field/sketch.c src/field/sketch.h \
	src/field/tasks.c \
	src/field/traps.c src/field/traps.h \
	src/field/triceratops.c src/field/triceratops.h \
	src/field/triceratops_machine.c \
	src/field/tuning.c src/field/tuning.h \
	src/field/variants.c src/field/variants.h \
	src/field/walking.c \
	src/field/weasel.c src/field/weasel.h \
	src/field/weasel_machine.c \
	src/files/catalogue.c src/files/catalogue.h \
	src/files/command_text.c src/files/command_text.h \
	src/files/document.c src/files/document.h \
	src/files/entries.c \
	src/files/field_file.c src/files/field_file.h \
	src/files/field_image.c \
	src/files/field_objects.c \
	src/files/field_scenery.c \
	src/files/field_scenes.c \
	src/files/field_words.c src/files/field_words.h \
	src/files/level_file.c src/files/level_file.h \
	src/files/paths.c src/files/paths.h \
	src/files/problems.c src/files/problems.h \
	src/files/recording.c src/files/recording.h \
	src/files/replay_file.c src/files/replay_file.h \
	src/files/scene_actions.c \
	src/files/scene_file.c src/files/scene_file.h \
	src/files/variants_file.c src/files/variants_file.h \
	src/files/whole_file.c src/files/whole_file.h \
	src/files/words.c src/files/words.h \
	src/files/worlds.c src/files/worlds.h \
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

libfront_a_SOURCES += src/base/microseconds.h src/base/must.c src/base/must.h

weasels_SOURCES += \
	src/cli/check.c \
	src/cli/cli.h \
	src/cli/list.c \
	src/cli/main.c \
	src/cli/options.c src/cli/options.h \
	src/cli/report.c \
	src/cli/run.c \
	src/cli/setup.c \
	src/cli/shot.c \
	src/cli/trace.c src/cli/trace.h \
	src/cli/verify.c
