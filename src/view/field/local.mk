libfront_a_SOURCES += \
	%D%/actors.h \
	%D%/cats.c \
	%D%/crowds.c \
	%D%/dotted.c %D%/dotted.h \
	%D%/effects.c %D%/effects.h \
	%D%/field_picture.c %D%/field_picture.h \
	%D%/kind_art.c %D%/kind_art.h \
	%D%/objects.c %D%/objects.h \
	%D%/outline.c %D%/outline.h \
	%D%/overlay.c %D%/overlay.h \
	%D%/pounce.c %D%/pounce.h \
	%D%/prop_box.c %D%/prop_box.h \
	%D%/tools.c %D%/tools.h \
	%D%/weasels.c

include %D%/scenery/local.mk
