libfront_a_SOURCES += \
	%D%/burrow_kit.c \
	%D%/cc2_kit.c \
	%D%/cc2_stock.c %D%/cc2_stock.h \
	%D%/drawing.c %D%/drawing.h \
	%D%/kit.c %D%/kit.h \
	%D%/plan.c %D%/plan.h \
	%D%/plan_actors.c \
	%D%/plan_parts.h \
	%D%/plan_rows.c \
	%D%/plan_symbols.c \
	%D%/plan_ties.c \
	%D%/rewrite.c %D%/rewrite.h \
	%D%/shifting.c %D%/shifting.h \
	%D%/square.c %D%/square.h
