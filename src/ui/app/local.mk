libfront_a_SOURCES += \
	%D%/app.c %D%/app.h \
	%D%/menu.c %D%/menu.h
