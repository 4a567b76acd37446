libfront_a_SOURCES += \
	%D%/arrows.c %D%/arrows.h \
	%D%/inputs.c \
	%D%/inspector.c \
	%D%/log.c \
	%D%/machine.c \
	%D%/panes.c %D%/panes.h \
	%D%/phases.c \
	%D%/probes.c \
	%D%/route.c \
	%D%/scene_listing.c %D%/scene_listing.h \
	%D%/timeline.c \
	%D%/world.c \
	%D%/world_labels.c %D%/world_labels.h
