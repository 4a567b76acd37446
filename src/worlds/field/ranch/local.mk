libweasels_a_SOURCES += \
	%D%/courtship.c %D%/courtship.h \
	%D%/egg.c \
	%D%/fruit.c %D%/fruit.h \
	%D%/herd.c %D%/herd.h \
	%D%/lineage_attributes.c %D%/lineage_attributes.h \
	%D%/roaming.c %D%/roaming.h \
	%D%/suitors.c %D%/suitors.h \
	%D%/tree.c \
	%D%/triceratops.c %D%/triceratops.h \
	%D%/triceratops_machine.c \
	%D%/triceratops_type.c
