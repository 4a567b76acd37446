libweasels_a_SOURCES += \
	%D%/explosives.c %D%/explosives.h \
	%D%/traps.c %D%/traps.h
