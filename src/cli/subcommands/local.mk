weasels_SOURCES += \
	%D%/check.c \
	%D%/convert.c \
	%D%/debug.c \
	%D%/diff.c \
	%D%/edit.c \
	%D%/host.c \
	%D%/install.c \
	%D%/judge.c %D%/judge.h \
	%D%/list.c \
	%D%/pack.c \
	%D%/play.c \
	%D%/run.c \
	%D%/shot.c \
	%D%/solve.c \
	%D%/subcommand.h \
	%D%/test.c \
	%D%/test_json.c %D%/test_json.h \
	%D%/test_junit.c %D%/test_junit.h \
	%D%/test_tap.c %D%/test_tap.h \
	%D%/title.c \
	%D%/trace.c %D%/trace.h \
	%D%/verify.c %D%/verify.h \
	%D%/verify_json.c %D%/verify_json.h
