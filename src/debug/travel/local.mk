libfront_a_SOURCES += \
	%D%/cursor.c %D%/cursor.h \
	%D%/earthworks.c %D%/earthworks.h \
	%D%/evidence.c %D%/evidence.h \
	%D%/hindrances.c %D%/hindrances.h \
	%D%/journal.c %D%/journal.h \
	%D%/last_change.c %D%/last_change.h \
	%D%/pending_seek.c %D%/pending_seek.h \
	%D%/route.c %D%/route.h \
	%D%/scan.c %D%/scan.h \
	%D%/search.c %D%/search.h \
	%D%/step_unit.c %D%/step_unit.h \
	%D%/tracer.c %D%/tracer.h
