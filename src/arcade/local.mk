include %D%/live/local.mk
include %D%/records/local.mk

libfront_a_SOURCES += \
	%D%/arcade.c %D%/arcade.h \
	%D%/house_rules.c %D%/house_rules.h \
	%D%/own_wins.c %D%/own_wins.h \
	%D%/proof.c %D%/proof.h \
	%D%/publishing.c %D%/publishing.h \
	%D%/ranking.c %D%/ranking.h
