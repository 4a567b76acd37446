libfront_a_SOURCES += \
	%D%/glyph_overlays.c %D%/glyph_overlays.h \
	%D%/overlays.c %D%/overlays.h \
	%D%/zoom.c %D%/zoom.h
