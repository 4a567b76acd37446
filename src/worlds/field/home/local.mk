libweasels_a_SOURCES += \
	%D%/absence.c %D%/absence.h \
	%D%/calendar.c %D%/calendar.h \
	%D%/keepsake.c %D%/keepsake.h \
	%D%/raids.c %D%/raids.h \
	%D%/requests.c %D%/requests.h \
	%D%/shop.c %D%/shop.h \
	%D%/stable.c %D%/stable.h
