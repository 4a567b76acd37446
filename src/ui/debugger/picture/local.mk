libfront_a_SOURCES += \
	%D%/drawing.c %D%/drawing.h \
	%D%/ghost_overlay.c %D%/ghost_overlay.h \
	%D%/glyph_overlays.c %D%/glyph_overlays.h \
	%D%/overlays.c %D%/overlays.h \
	%D%/probe_overlay.c %D%/probe_overlay.h \
	%D%/zoom.c %D%/zoom.h
