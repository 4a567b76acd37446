libweasels_a_SOURCES += \
	%D%/bitmap.c %D%/bitmap.h \
	%D%/landscape.c %D%/landscape.h \
	%D%/material.c %D%/material.h \
	%D%/scenery.c %D%/scenery.h
