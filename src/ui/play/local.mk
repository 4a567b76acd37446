libfront_a_SOURCES += \
	%D%/debugging.c %D%/debugging.h \
	%D%/dialog.c %D%/dialog.h \
	%D%/help.c %D%/help.h \
	%D%/hud.c %D%/hud.h \
	%D%/launch.c %D%/launch.h \
	%D%/mode.h \
	%D%/modes.c \
	%D%/overview.c %D%/overview.h \
	%D%/pace.c %D%/pace.h \
	%D%/play.c %D%/play.h \
	%D%/prompts.c %D%/prompts.h \
	%D%/saving.c %D%/saving.h \
	%D%/steering.c %D%/steering.h \
	%D%/travel.c %D%/travel.h \
	%D%/viewport.c %D%/viewport.h \
	%D%/watch.c %D%/watch.h
