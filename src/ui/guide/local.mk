libfront_a_SOURCES += \
	%D%/burrow_guide.c %D%/burrow_guide.h \
	%D%/cc2_guide.c %D%/cc2_guide.h \
	%D%/field_figures.c %D%/field_figures.h \
	%D%/field_guide.c %D%/field_guide.h \
	%D%/field_hand.c %D%/field_hand.h

include %D%/book/local.mk
include %D%/screen/local.mk
