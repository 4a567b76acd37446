libweasels_a_SOURCES += \
	%D%/board.c %D%/board.h \
	%D%/buttons.c \
	%D%/chance.c \
	%D%/dynamite.c \
	%D%/effects.h \
	%D%/inputs.c \
	%D%/meetings.c \
	%D%/monsters.c %D%/monsters.h \
	%D%/moves.c \
	%D%/outcome.c \
	%D%/players.c \
	%D%/power.c \
	%D%/railroads.c \
	%D%/rules.h \
	%D%/slides.c \
	%D%/test_reports.c \
	%D%/tests.c \
	%D%/tools.c \
	%D%/traps.c \
	%D%/turns.c
