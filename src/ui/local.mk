libfront_a_SOURCES += \
	src/ui/app.c src/ui/app.h \
	src/ui/client.h \
	src/ui/field/controls.c src/ui/field/controls.h \
	src/ui/field/field_hud.c src/ui/field/field_hud.h \
	src/ui/field/field_mode.c src/ui/field/field_mode.h \
	src/ui/field/field_view.c src/ui/field/field_view.h \
	src/ui/field/gestures.c src/ui/field/gestures.h \
	src/ui/field/speech.c src/ui/field/speech.h \
	src/ui/field/targets.c src/ui/field/targets.h \
	src/ui/input.h \
	src/ui/menus/demo.c src/ui/menus/demo.h \
	src/ui/menus/level_list.c src/ui/menus/level_list.h \
	src/ui/menus/settings_screen.c src/ui/menus/settings_screen.h \
	src/ui/menus/shelf.c src/ui/menus/shelf.h \
	src/ui/menus/thumbnail.c src/ui/menus/thumbnail.h \
	src/ui/menus/title.c src/ui/menus/title.h \
	src/ui/play/debugging.c src/ui/play/debugging.h \
	src/ui/play/dialog.c src/ui/play/dialog.h \
	src/ui/play/help.c src/ui/play/help.h \
	src/ui/play/hud.c src/ui/play/hud.h \
	src/ui/play/launch.c src/ui/play/launch.h \
	src/ui/play/mode.h \
	src/ui/play/modes.c \
	src/ui/play/overview.c src/ui/play/overview.h \
	src/ui/play/pace.c src/ui/play/pace.h \
	src/ui/play/play.c src/ui/play/play.h \
	src/ui/play/prompts.c src/ui/play/prompts.h \
	src/ui/play/saving.c src/ui/play/saving.h \
	src/ui/play/steering.c src/ui/play/steering.h \
	src/ui/play/travel.c src/ui/play/travel.h \
	src/ui/play/viewport.c src/ui/play/viewport.h \
	src/ui/play/watch.c src/ui/play/watch.h \
	src/ui/player/bindings.c src/ui/player/bindings.h \
	src/ui/player/key_names.c src/ui/player/key_names.h \
	src/ui/player/progress.c src/ui/player/progress.h \
	src/ui/player/runs.c src/ui/player/runs.h \
	src/ui/player/settings.c src/ui/player/settings.h \
	src/ui/player/store.c src/ui/player/store.h \
	src/ui/widgets/figures.h \
	src/ui/widgets/hotspots.c src/ui/widgets/hotspots.h \
	src/ui/widgets/menu.c src/ui/widgets/menu.h \
	src/ui/widgets/panel.c src/ui/widgets/panel.h \
	src/ui/widgets/pens.h \
	src/ui/widgets/strip.c src/ui/widgets/strip.h

weasels_SOURCES += src/cli/front.c src/cli/front.h src/cli/play.c src/cli/title.c

libtesting_a_SOURCES += \
	tests/ui/driver.c tests/ui/driver.h \
	tests/ui/game.c tests/ui/game.h \
	tests/ui/levels.h

check_PROGRAMS += \
	tests/ui/test_field_controls \
	tests/ui/test_fumbling \
	tests/ui/test_game \
	tests/ui/test_menus \
	tests/ui/test_play \
	tests/ui/test_store \
	tests/ui/test_survival \
	tests/ui/test_wording

EXTRA_DIST += tests/ui/format-1
