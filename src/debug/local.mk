libfront_a_SOURCES += \
	%D%/batch.c %D%/batch.h \
	%D%/breaking.c \
	%D%/breakpoint.c %D%/breakpoint.h \
	%D%/breakpoint_hits.c \
	%D%/chart.c %D%/chart.h \
	%D%/charting.c \
	%D%/commands.c %D%/commands.h \
	%D%/completion.c %D%/completion.h \
	%D%/condition.c %D%/condition.h \
	%D%/cursor.c %D%/cursor.h \
	%D%/debugger.c %D%/debugger.h \
	%D%/diagram.c %D%/diagram.h \
	%D%/diagram_arrows.c %D%/diagram_arrows.h \
	%D%/diagram_layout.c %D%/diagram_layout.h \
	%D%/diagram_plan.c %D%/diagram_plan.h \
	%D%/difference.c %D%/difference.h \
	%D%/editing.c \
	%D%/explaining.c \
	%D%/filing.c \
	%D%/journal.c %D%/journal.h \
	%D%/moment.c %D%/moment.h \
	%D%/moving.c \
	%D%/name_list.c %D%/name_list.h \
	%D%/overview.c %D%/overview.h \
	%D%/path.c %D%/path.h \
	%D%/reply.c %D%/reply.h \
	%D%/run_files.c %D%/run_files.h \
	%D%/scan.c %D%/scan.h \
	%D%/script.c %D%/script.h \
	%D%/search.c %D%/search.h \
	%D%/showing.c \
	%D%/turning_point.c %D%/turning_point.h \
	%D%/value.c %D%/value.h
