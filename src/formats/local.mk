libweasels_a_SOURCES += \
	%D%/command_text.c %D%/command_text.h \
	%D%/level_file.c %D%/level_file.h \
	%D%/recording.c %D%/recording.h \
	%D%/replay_file.c %D%/replay_file.h \
	%D%/worlds.c %D%/worlds.h
