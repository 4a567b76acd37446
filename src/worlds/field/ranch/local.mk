libweasels_a_SOURCES += \
	%D%/bowling.c %D%/bowling.h \
	%D%/care.c %D%/care.h \
	%D%/clues.c %D%/clues.h \
	%D%/courtship.c %D%/courtship.h \
	%D%/egg.c %D%/egg.h \
	%D%/fruit.c %D%/fruit.h \
	%D%/herd.c %D%/herd.h \
	%D%/heredity.c %D%/heredity.h \
	%D%/lineage_attributes.c %D%/lineage_attributes.h \
	%D%/news.c %D%/news.h \
	%D%/paddock.c %D%/paddock.h \
	%D%/roaming.c %D%/roaming.h \
	%D%/suitors.c %D%/suitors.h \
	%D%/tree.c %D%/tree.h \
	%D%/triceratops.c %D%/triceratops.h \
	%D%/triceratops_machine.c \
	%D%/triceratops_type.c \
	%D%/walking.c %D%/walking.h \
	%D%/wandering.c %D%/wandering.h
