libfront_a_SOURCES += \
	%D%/burrow_controls.h \
	%D%/burrow_hud.c \
	%D%/burrow_mode.c %D%/burrow_mode.h \
	%D%/legend.c %D%/legend.h \
	%D%/pilot.c %D%/pilot.h \
	%D%/route.c %D%/route.h
