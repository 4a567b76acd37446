weasels_SOURCES += \
	%D%/check.c \
	%D%/cli.h \
	%D%/debug.c \
	%D%/diff.c \
	%D%/front.c %D%/front.h \
	%D%/list.c \
	%D%/main.c \
	%D%/options.c %D%/options.h \
	%D%/play.c \
	%D%/report.c \
	%D%/run.c \
	%D%/scripted.c %D%/scripted.h \
	%D%/setup.c \
	%D%/shot.c \
	%D%/test.c \
	%D%/title.c \
	%D%/trace.c %D%/trace.h \
	%D%/verify.c
