libfront_a_SOURCES += \
	%D%/sight.c %D%/sight.h \
	%D%/wording.c %D%/wording.h

include %D%/glyphs/local.mk
include %D%/pixels/local.mk
