libweasels_a_SOURCES += \
	%D%/burrow.h \
	%D%/mover.h
