libfront_a_SOURCES += \
	%D%/debugger_screen.c %D%/debugger_screen.h \
	%D%/desk.c %D%/desk.h \
	%D%/inspector_pane.c \
	%D%/keys.c %D%/keys.h \
	%D%/layout.c %D%/layout.h \
	%D%/lens.c %D%/lens.h \
	%D%/machine_pane.c \
	%D%/painting.c \
	%D%/panes.h \
	%D%/phases_pane.c \
	%D%/probes_pane.c \
	%D%/prompt.c %D%/prompt.h \
	%D%/timeline_pane.c \
	%D%/transcript.c %D%/transcript.h \
	%D%/world_pane.c \
	%D%/xray.c %D%/xray.h
