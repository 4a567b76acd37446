libfront_a_SOURCES += \
	%D%/app.c %D%/app.h \
	%D%/held_keys.c %D%/held_keys.h \
	%D%/menu.c %D%/menu.h
