libfront_a_SOURCES += \
	%D%/app.c %D%/app.h \
	%D%/chooser.c %D%/chooser.h \
	%D%/held_keys.c %D%/held_keys.h \
	%D%/menu.c %D%/menu.h \
	%D%/question.c %D%/question.h
