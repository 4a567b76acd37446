libfront_a_SOURCES += \
	%D%/grid_commands.c %D%/grid_commands.h \
	%D%/grid_editor.c %D%/grid_editor.h

include %D%/forms/local.mk
include %D%/looks/local.mk
include %D%/picture/local.mk
include %D%/tools/local.mk
