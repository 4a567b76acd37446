libfront_a_SOURCES += \
	%D%/counsel.c %D%/counsel.h \
	%D%/home.c %D%/home.h \
	%D%/home_hud.c %D%/home_hud.h \
	%D%/needs.c %D%/needs.h \
	%D%/portrait.c %D%/portrait.h \
	%D%/ranch_hud.c %D%/ranch_hud.h \
	%D%/setbacks.c %D%/setbacks.h
