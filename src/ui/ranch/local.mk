libfront_a_SOURCES += \
	%D%/home.c %D%/home.h \
	%D%/needs.c %D%/needs.h \
	%D%/portrait.c %D%/portrait.h \
	%D%/ranch_hud.c %D%/ranch_hud.h \
	%D%/setbacks.c %D%/setbacks.h
