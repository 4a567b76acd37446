libfront_a_SOURCES += \
	%D%/figures.h \
	%D%/panel.c %D%/panel.h \
	%D%/pens.h \
	%D%/strip.c %D%/strip.h
