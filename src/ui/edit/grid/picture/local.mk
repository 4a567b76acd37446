libfront_a_SOURCES += \
	%D%/grid_picture.c %D%/grid_picture.h \
	%D%/strands.c %D%/strands.h \
	%D%/tool_panel.c %D%/tool_panel.h
