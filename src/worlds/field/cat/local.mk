libweasels_a_SOURCES += \
	%D%/cat.c %D%/cat.h \
	%D%/cat_claws.c \
	%D%/cat_leap.c \
	%D%/cat_machine.c \
	%D%/cat_type.c
