libfront_a_SOURCES += \
	src/ui/app.c src/ui/app.h \
	src/ui/client.h \
	src/ui/input.h \
	src/ui/play/mode.h \
	src/ui/play/pace.c src/ui/play/pace.h \
	src/ui/play/play.h \
	src/ui/player/bindings.c src/ui/player/bindings.h \
	src/ui/player/key_names.c src/ui/player/key_names.h \
	src/ui/player/progress.c src/ui/player/progress.h \
	src/ui/player/runs.c src/ui/player/runs.h \
	src/ui/player/settings.c src/ui/player/settings.h \
	src/ui/player/store.c src/ui/player/store.h \
	src/ui/widgets/duration.h \
	src/ui/widgets/hotspots.c src/ui/widgets/hotspots.h \
	src/ui/widgets/menu.c src/ui/widgets/menu.h \
	src/ui/widgets/panel.c src/ui/widgets/panel.h \
	src/ui/widgets/pens.h \
	src/ui/widgets/strip.c src/ui/widgets/strip.h
