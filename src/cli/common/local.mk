weasels_SOURCES += \
	%D%/installing.c %D%/installing.h \
	%D%/interactive.c %D%/interactive.h \
	%D%/jobs.c %D%/jobs.h \
	%D%/options.c %D%/options.h \
	%D%/report.c %D%/report.h \
	%D%/scripted.c %D%/scripted.h \
	%D%/setup.c %D%/setup.h \
	%D%/streams.c %D%/streams.h
