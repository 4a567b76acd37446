libfront_a_SOURCES += \
	%D%/quest.h
