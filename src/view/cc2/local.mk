libfront_a_SOURCES += \
	%D%/sight.c %D%/sight.h

include %D%/glyphs/local.mk
include %D%/pixels/local.mk
