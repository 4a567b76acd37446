libfront_a_SOURCES += \
	%D%/debugging.c %D%/debugging.h \
	%D%/dialog.c %D%/dialog.h \
	%D%/from_here.c %D%/from_here.h \
	%D%/help.c %D%/help.h \
	%D%/hint_dialog.c %D%/hint_dialog.h \
	%D%/hud.c %D%/hud.h \
	%D%/launch.c %D%/launch.h \
	%D%/play_input.c %D%/play_input.h \
	%D%/play_screen.c %D%/play_screen.h \
	%D%/prompts.c %D%/prompts.h \
	%D%/run_list.c %D%/run_list.h \
	%D%/scoreboard_screen.c %D%/scoreboard_screen.h \
	%D%/story.c %D%/story.h
