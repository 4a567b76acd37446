libfront_a_SOURCES += \
	%D%/backend.h \
	%D%/curses_backend.c \
	%D%/cursor_motion.h \
	%D%/draw_order.c %D%/draw_order.h \
	%D%/tickit_backend.c
