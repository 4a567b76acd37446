libweasels_a_SOURCES += \
	%D%/acting.c %D%/acting.h \
	%D%/actions.c %D%/actions.h \
	%D%/areas.c %D%/areas.h \
	%D%/casting.c %D%/casting.h \
	%D%/lesson.c %D%/lesson.h \
	%D%/makings.c %D%/makings.h \
	%D%/members.c %D%/members.h \
	%D%/scene_listing.c %D%/scene_listing.h \
	%D%/scene_player.c %D%/scene_player.h \
	%D%/scene_player_machine.c \
	%D%/walks.c %D%/walks.h
