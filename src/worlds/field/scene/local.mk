libweasels_a_SOURCES += \
	%D%/acting.c %D%/acting.h \
	%D%/casting.c %D%/casting.h \
	%D%/scene_listing.c %D%/scene_listing.h \
	%D%/scene_player.c %D%/scene_player.h \
	%D%/scene_player_machine.c
