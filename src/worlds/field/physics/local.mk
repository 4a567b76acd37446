libweasels_a_SOURCES += \
	%D%/locomotion.c %D%/locomotion.h \
	%D%/neighbours.c %D%/neighbours.h \
	%D%/object.c %D%/object.h \
	%D%/object_machine.c %D%/object_machine.h \
	%D%/probe.c %D%/probe.h \
	%D%/waiting.h
