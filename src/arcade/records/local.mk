libfront_a_SOURCES += \
	%D%/accounts.c %D%/accounts.h \
	%D%/database.c %D%/database.h \
	%D%/nickname.c %D%/nickname.h \
	%D%/publications.c %D%/publications.h \
	%D%/scoreboards.c %D%/scoreboards.h
