libfront_a_SOURCES += \
	%D%/form.c %D%/form.h \
	%D%/form_paint.c \
	%D%/form_screen.h \
	%D%/rows.c %D%/rows.h \
	%D%/text_pages.c %D%/text_pages.h
