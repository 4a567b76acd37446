libweasels_a_SOURCES += \
	%D%/arrival.c \
	%D%/board.c \
	%D%/habits.c \
	%D%/keepers.c \
	%D%/keys.c \
	%D%/moves.c \
	%D%/outcome.c \
	%D%/rules.h \
	%D%/slides.c \
	%D%/steps.c \
	%D%/teleports.c \
	%D%/tiles.c \
	%D%/wires.c
