libweasels_a_SOURCES += \
	src/base/array.c src/base/array.h \
	src/base/assets.c src/base/assets.h \
	src/base/geometry.h \
	src/base/text.c src/base/text.h

libfront_a_SOURCES += src/base/must.c src/base/must.h

weasels_SOURCES += src/cli/main.c
