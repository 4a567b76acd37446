libfront_a_SOURCES += \
	%D%/commands.c %D%/commands.h \
	%D%/edit_help.c %D%/edit_help.h \
	%D%/edit_hud.c %D%/edit_hud.h \
	%D%/edit_input.c %D%/edit_input.h \
	%D%/editor_screen.c %D%/editor_screen.h \
	%D%/routes.c %D%/routes.h \
	%D%/solving.c %D%/solving.h \
	%D%/starting.c %D%/starting.h
