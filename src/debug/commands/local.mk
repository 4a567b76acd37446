libfront_a_SOURCES += \
	%D%/actions.h \
	%D%/biography.c %D%/biography.h \
	%D%/blame.c \
	%D%/branch.c \
	%D%/break.c \
	%D%/display.c \
	%D%/expect.c \
	%D%/explanation.c %D%/explanation.h \
	%D%/file_name.c %D%/file_name.h \
	%D%/help.c \
	%D%/history.c \
	%D%/input_range.c %D%/input_range.h \
	%D%/inputs.c \
	%D%/json.c %D%/json.h \
	%D%/list.c \
	%D%/load.c \
	%D%/machine.c \
	%D%/mark.c \
	%D%/print.c \
	%D%/route.c \
	%D%/save.c \
	%D%/save_level.c %D%/save_level.h \
	%D%/source.c \
	%D%/step.c \
	%D%/suggest.c %D%/suggest.h \
	%D%/table.c %D%/table.h \
	%D%/time_word.c %D%/time_word.h \
	%D%/why.c %D%/why.h \
	%D%/whynot.c
