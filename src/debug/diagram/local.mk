libfront_a_SOURCES += \
	%D%/arrows.c %D%/arrows.h \
	%D%/chart.c %D%/chart.h \
	%D%/diagram.c %D%/diagram.h \
	%D%/layout.c %D%/layout.h \
	%D%/plan.c %D%/plan.h
