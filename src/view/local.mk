libfront_a_SOURCES += \
	src/view/canvas.c src/view/canvas.h \
	src/view/cells.c src/view/cells.h
