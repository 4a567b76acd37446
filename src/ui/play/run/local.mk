libfront_a_SOURCES += \
	%D%/banner.c %D%/banner.h \
	%D%/camera_brief.h \
	%D%/contest.c %D%/contest.h \
	%D%/file_watch.c %D%/file_watch.h \
	%D%/following.c %D%/following.h \
	%D%/labels.c %D%/labels.h \
	%D%/mode.c %D%/mode.h \
	%D%/overview.c %D%/overview.h \
	%D%/pace.c %D%/pace.h \
	%D%/play.c %D%/play.h \
	%D%/saving.c %D%/saving.h \
	%D%/score_table.c %D%/score_table.h \
	%D%/screen_quest.h \
	%D%/skipping.c %D%/skipping.h \
	%D%/travel.c %D%/travel.h \
	%D%/viewport.c %D%/viewport.h
