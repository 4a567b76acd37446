libfront_a_SOURCES += \
	%D%/inspector.c \
	%D%/log.c \
	%D%/machine.c \
	%D%/panes.c %D%/panes.h \
	%D%/phases.c \
	%D%/probes.c \
	%D%/timeline.c \
	%D%/world.c
