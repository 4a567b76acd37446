libfront_a_SOURCES += \
	%D%/canvas.c %D%/canvas.h \
	%D%/cells.c %D%/cells.h \
	%D%/client.h \
	%D%/hotspots.c %D%/hotspots.h \
	%D%/input.h \
	%D%/key_names.c %D%/key_names.h \
	%D%/palette.c %D%/palette.h
