libfront_a_SOURCES += \
	%D%/best_replays.c %D%/best_replays.h \
	%D%/bindings.c %D%/bindings.h \
	%D%/catalogue.c %D%/catalogue.h \
	%D%/controls.c %D%/controls.h \
	%D%/level_summary.c %D%/level_summary.h \
	%D%/notices.c %D%/notices.h \
	%D%/pack_levels.c %D%/pack_levels.h \
	%D%/progress.c %D%/progress.h \
	%D%/recent_packs.c %D%/recent_packs.h \
	%D%/runs.c %D%/runs.h \
	%D%/settings.c %D%/settings.h \
	%D%/store.c %D%/store.h

include %D%/ranch/local.mk
