libfront_a_SOURCES += \
	%D%/branches.c %D%/branches.h \
	%D%/breakpoint.c %D%/breakpoint.h \
	%D%/breakpoint_hits.c \
	%D%/debugger_state.c %D%/debugger_state.h \
	%D%/displays.c %D%/displays.h \
	%D%/edit_log.c %D%/edit_log.h \
	%D%/edit_task.c %D%/edit_task.h \
	%D%/forecast.c %D%/forecast.h \
	%D%/ghost.c %D%/ghost.h \
	%D%/hit_report.c %D%/hit_report.h \
	%D%/label.c %D%/label.h \
	%D%/loaded_run.c %D%/loaded_run.h \
	%D%/marks.c %D%/marks.h \
	%D%/overview.c %D%/overview.h \
	%D%/reply.c %D%/reply.h \
	%D%/script_file.c %D%/script_file.h \
	%D%/seek_task.c %D%/seek_task.h \
	%D%/task.c %D%/task.h
