libfront_a_SOURCES += \
	%D%/burrow_look.c \
	%D%/cc2_look.c \
	%D%/cc2_swatches.c %D%/cc2_swatches.h \
	%D%/faces.h \
	%D%/look.c %D%/look.h
