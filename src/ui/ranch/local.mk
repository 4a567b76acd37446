libfront_a_SOURCES += \
	%D%/book.c \
	%D%/card.c \
	%D%/herd_file.c %D%/herd_file.h \
	%D%/herd_list.c %D%/herd_list.h \
	%D%/home.c \
	%D%/homestead.c %D%/homestead.h \
	%D%/leafing.c %D%/leafing.h \
	%D%/needs.c %D%/needs.h \
	%D%/portrait.c %D%/portrait.h \
	%D%/ranch_ui.h \
	%D%/recipes.c %D%/recipes.h
