libfront_a_SOURCES += \
	%D%/book.c %D%/book.h \
	%D%/card.c %D%/card.h \
	%D%/home.c %D%/home.h \
	%D%/needs.c %D%/needs.h \
	%D%/page_keys.c %D%/page_keys.h \
	%D%/portrait.c %D%/portrait.h \
	%D%/ranch_hud.c %D%/ranch_hud.h \
	%D%/setbacks.c %D%/setbacks.h
