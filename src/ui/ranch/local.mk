include %D%/news/local.mk
include %D%/pages/local.mk

libfront_a_SOURCES += \
	%D%/home.c %D%/home.h \
	%D%/needs.c %D%/needs.h \
	%D%/portrait.c %D%/portrait.h \
	%D%/ranch_hud.c %D%/ranch_hud.h \
	%D%/setbacks.c %D%/setbacks.h \
	%D%/times.c %D%/times.h
