libweasels_a_SOURCES += \
	%D%/detail_words.c %D%/detail_words.h \
	%D%/map_legend.c %D%/map_legend.h \
	%D%/prose.c %D%/prose.h \
	%D%/stack_words.c %D%/stack_words.h \
	%D%/text_clues.c %D%/text_clues.h \
	%D%/text_map.h \
	%D%/text_map_read.c \
	%D%/text_map_write.c \
	%D%/text_write.c %D%/text_write.h
