libfront_a_SOURCES += \
	%D%/dialogue_box.c %D%/dialogue_box.h \
	%D%/grid_advice.c %D%/grid_advice.h \
	%D%/grid_controls.c %D%/grid_controls.h \
	%D%/grid_hud.c %D%/grid_hud.h \
	%D%/grid_rules.h \
	%D%/move_queue.c %D%/move_queue.h \
	%D%/route.c %D%/route.h
