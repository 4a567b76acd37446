libfront_a_SOURCES += \
	%D%/overlays.c %D%/overlays.h \
	%D%/zoom.c %D%/zoom.h
