libfront_a_SOURCES += \
	%D%/brushes.c %D%/brushes.h \
	%D%/grid_tools.c %D%/grid_tools.h \
	%D%/strokes.c %D%/strokes.h
