libweasels_a_SOURCES += \
	src/burrow/arrival.c \
	src/burrow/attributes.c \
	src/burrow/board.c \
	src/burrow/burrow.c \
	src/burrow/burrow.h \
	src/burrow/burrow_level.c \
	src/burrow/burrow_level.h \
	src/burrow/habits.c \
	src/burrow/keepers.c \
	src/burrow/keys.c \
	src/burrow/machines.c \
	src/burrow/mover.h \
	src/burrow/moves.c \
	src/burrow/outcome.c \
	src/burrow/rules.h \
	src/burrow/slides.c \
	src/burrow/steps.c \
	src/burrow/teleports.c \
	src/burrow/tile.c \
	src/burrow/tile.h \
	src/burrow/way.c \
	src/burrow/way.h \
	src/burrow/wires.c \
	src/files/burrow_file.c \
	src/files/burrow_file.h

libfront_a_SOURCES += \
	src/ui/burrow/burrow_controls.h \
	src/ui/burrow/burrow_hud.c \
	src/ui/burrow/burrow_mode.c \
	src/ui/burrow/burrow_mode.h \
	src/ui/burrow/legend.c \
	src/ui/burrow/legend.h \
	src/ui/burrow/pilot.c \
	src/ui/burrow/pilot.h \
	src/ui/burrow/route.c \
	src/ui/burrow/route.h \
	src/view/burrow/burrow_picture.c \
	src/view/burrow/burrow_picture.h \
	src/view/burrow/cables.c \
	src/view/burrow/movers.c \
	src/view/burrow/stage.c \
	src/view/burrow/stage.h \
	src/view/burrow/tiles.c

libtesting_a_SOURCES += \
	tests/burrow/dig.c \
	tests/burrow/dig.h

check_PROGRAMS += \
	tests/burrow/test_controls \
	tests/burrow/test_file \
	tests/burrow/test_habits \
	tests/burrow/test_machines \
	tests/burrow/test_picture \
	tests/burrow/test_slides \
	tests/burrow/test_steps \
	tests/burrow/test_terminal \
	tests/burrow/test_tiles \
	tests/burrow/test_wires

dist_man_MANS += man/weasels-burrow.5
