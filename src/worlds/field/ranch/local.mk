libweasels_a_SOURCES += \
	%D%/courtship.c %D%/courtship.h \
	%D%/herd.c %D%/herd.h \
	%D%/orchard.c %D%/orchard.h \
	%D%/roaming.c %D%/roaming.h \
	%D%/triceratops.c %D%/triceratops.h \
	%D%/triceratops_machine.c
