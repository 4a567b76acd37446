libfront_a_SOURCES += \
	%D%/campaign.c %D%/campaign.h \
	%D%/campaign_set.c %D%/campaign_set.h \
	%D%/chapter_menu.c %D%/chapter_menu.h \
	%D%/demo.c %D%/demo.h \
	%D%/difficulty.c %D%/difficulty.h \
	%D%/level_list.c %D%/level_list.h \
	%D%/level_preview.c %D%/level_preview.h \
	%D%/list_editing.c %D%/list_editing.h \
	%D%/list_scores.c %D%/list_scores.h \
	%D%/lobby.c %D%/lobby.h \
	%D%/pack_list.c %D%/pack_list.h \
	%D%/settings_screen.c %D%/settings_screen.h \
	%D%/thumbnail.c %D%/thumbnail.h \
	%D%/title.c %D%/title.h
