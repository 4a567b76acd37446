libfront_a_SOURCES += \
	%D%/breakpoint.c %D%/breakpoint.h \
	%D%/breakpoint_hits.c \
	%D%/debugger_state.c %D%/debugger_state.h \
	%D%/loaded_run.c %D%/loaded_run.h \
	%D%/overview.c %D%/overview.h \
	%D%/reply.c %D%/reply.h \
	%D%/seek_task.c %D%/seek_task.h \
	%D%/task.c %D%/task.h
