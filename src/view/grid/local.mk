libfront_a_SOURCES += \
	%D%/grid_geometry.h \
	%D%/grid_view.c %D%/grid_view.h
