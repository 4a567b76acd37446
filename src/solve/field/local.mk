libfront_a_SOURCES += \
	%D%/archive.c %D%/archive.h \
	%D%/dice.h \
	%D%/field_search.c %D%/field_search.h \
	%D%/patience.c %D%/patience.h \
	%D%/plan.c %D%/plan.h \
	%D%/playout.c %D%/playout.h \
	%D%/progress.c %D%/progress.h \
	%D%/proposals.c %D%/proposals.h \
	%D%/sights.c %D%/sights.h \
	%D%/study.c %D%/study.h \
	%D%/variation.c %D%/variation.h
