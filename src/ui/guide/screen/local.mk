libfront_a_SOURCES += \
	%D%/contents.c \
	%D%/guide_screen.c %D%/guide_screen.h \
	%D%/page.c \
	%D%/reader.h \
	%D%/stage.c %D%/stage.h
