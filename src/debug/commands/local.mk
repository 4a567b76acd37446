libfront_a_SOURCES += \
	%D%/actions.h \
	%D%/biography.c %D%/biography.h \
	%D%/blame.c \
	%D%/break.c \
	%D%/expect.c \
	%D%/file_name.c %D%/file_name.h \
	%D%/help.c \
	%D%/history.c \
	%D%/inputs.c \
	%D%/json.c %D%/json.h \
	%D%/load.c \
	%D%/machine.c \
	%D%/print.c \
	%D%/save.c \
	%D%/save_level.c %D%/save_level.h \
	%D%/step.c \
	%D%/suggest.c %D%/suggest.h \
	%D%/table.c %D%/table.h \
	%D%/why.c %D%/why.h
