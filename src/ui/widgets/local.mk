libfront_a_SOURCES += \
	%D%/big_digits.c %D%/big_digits.h \
	%D%/figures.h \
	%D%/line_input.c %D%/line_input.h \
	%D%/panel.c %D%/panel.h \
	%D%/pens.c %D%/pens.h \
	%D%/strip.c %D%/strip.h
