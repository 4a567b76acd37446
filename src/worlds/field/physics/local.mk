libweasels_a_SOURCES += \
	%D%/locomotion.c %D%/locomotion.h \
	%D%/object.c %D%/object.h \
	%D%/object_machine.c \
	%D%/probe.c %D%/probe.h
