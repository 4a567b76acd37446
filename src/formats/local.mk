libweasels_a_SOURCES += \
	%D%/command_text.c %D%/command_text.h \
	%D%/level_digest.c %D%/level_digest.h \
	%D%/level_file.c %D%/level_file.h \
	%D%/level_saving.c %D%/level_saving.h \
	%D%/recording.c %D%/recording.h \
	%D%/replay_audit.c %D%/replay_audit.h \
	%D%/replay_file.c %D%/replay_file.h \
	%D%/solution.c %D%/solution.h \
	%D%/worlds.c %D%/worlds.h
