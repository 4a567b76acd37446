libfront_a_SOURCES += \
	%D%/brackets.c %D%/brackets.h \
	%D%/cell_sprite.c %D%/cell_sprite.h \
	%D%/grid_geometry.h \
	%D%/grid_view.c %D%/grid_view.h
