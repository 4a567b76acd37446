weasels_SOURCES += \
	%D%/check.c \
	%D%/convert.c \
	%D%/debug.c \
	%D%/diff.c \
	%D%/judge.c %D%/judge.h \
	%D%/list.c \
	%D%/play.c \
	%D%/run.c \
	%D%/shot.c \
	%D%/subcommand.h \
	%D%/test.c \
	%D%/title.c \
	%D%/trace.c %D%/trace.h \
	%D%/verify.c
