libweasels_a_SOURCES += \
	%D%/c2m_chunks.c %D%/c2m_chunks.h \
	%D%/c2m_codes.c %D%/c2m_codes.h \
	%D%/c2m_map.h \
	%D%/c2m_map_read.c \
	%D%/c2m_map_write.c \
	%D%/c2m_modifier.c %D%/c2m_modifier.h \
	%D%/c2m_options.c %D%/c2m_options.h \
	%D%/c2m_packing.c %D%/c2m_packing.h \
	%D%/c2m_read.c %D%/c2m_read.h \
	%D%/c2m_replay.c %D%/c2m_replay.h \
	%D%/c2m_take.c %D%/c2m_take.h \
	%D%/c2m_text.h \
	%D%/c2m_text_read.c \
	%D%/c2m_text_write.c \
	%D%/c2m_write.c %D%/c2m_write.h \
	%D%/cc2_file.c %D%/cc2_file.h \
	%D%/detail_words.c %D%/detail_words.h \
	%D%/finish.c %D%/finish.h \
	%D%/map_legend.c %D%/map_legend.h \
	%D%/prose.c %D%/prose.h \
	%D%/reach.c %D%/reach.h \
	%D%/slips.c %D%/slips.h \
	%D%/stack.h \
	%D%/stack_words.c %D%/stack_words.h \
	%D%/text_clues.c %D%/text_clues.h \
	%D%/text_map.h \
	%D%/text_map_read.c \
	%D%/text_map_write.c \
	%D%/text_write.c %D%/text_write.h
