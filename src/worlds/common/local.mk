libweasels_a_SOURCES += \
	%D%/direction.c %D%/direction.h
