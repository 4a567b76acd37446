libfront_a_SOURCES += \
	%D%/quest.c %D%/quest.h
