libfront_a_SOURCES += \
	%D%/burrow_game.c \
	%D%/cc2_game.c \
	%D%/game.c %D%/game.h \
	%D%/grid_search.c %D%/grid_search.h \
	%D%/positions.c %D%/positions.h \
	%D%/visited.c %D%/visited.h
