libweasels_a_SOURCES += \
	%D%/grid.c %D%/grid.h \
	%D%/nearest.c %D%/nearest.h \
	%D%/spatial_index.c %D%/spatial_index.h
