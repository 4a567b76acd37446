libweasels_a_SOURCES += \
	%D%/array.c %D%/array.h \
	%D%/assets.c %D%/assets.h \
	%D%/bit_set.h \
	%D%/geometry.h \
	%D%/hash.h \
	%D%/table.c %D%/table.h \
	%D%/text.c %D%/text.h

# Only the game gives up when memory runs out, knows the real time, or starts threads.
libfront_a_SOURCES += \
	%D%/microseconds.c %D%/microseconds.h \
	%D%/must.c %D%/must.h \
	%D%/threads.c %D%/threads.h
