libfront_a_SOURCES += \
	%D%/debugger_screen.c %D%/debugger_screen.h \
	%D%/key_help.c %D%/key_help.h \
	%D%/keys.c %D%/keys.h \
	%D%/mouse.c %D%/mouse.h \
	%D%/paint.c %D%/paint.h

include %D%/panes/local.mk
include %D%/picture/local.mk
include %D%/state/local.mk
