libfront_a_SOURCES += \
	%D%/burrow_controls.h \
	%D%/burrow_hud.c %D%/burrow_hud.h \
	%D%/burrow_mode.c %D%/burrow_mode.h \
	%D%/legend.c %D%/legend.h \
	%D%/letters.c %D%/letters.h \
	%D%/move_queue.c %D%/move_queue.h \
	%D%/route.c %D%/route.h
