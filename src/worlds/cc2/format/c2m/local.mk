libweasels_a_SOURCES += \
	%D%/c2m_chunks.c %D%/c2m_chunks.h \
	%D%/c2m_codes.c %D%/c2m_codes.h \
	%D%/c2m_map.h \
	%D%/c2m_map_read.c \
	%D%/c2m_map_write.c \
	%D%/c2m_modifier.c %D%/c2m_modifier.h \
	%D%/c2m_options.c %D%/c2m_options.h \
	%D%/c2m_packing.c %D%/c2m_packing.h \
	%D%/c2m_replay.c %D%/c2m_replay.h \
	%D%/c2m_take.c %D%/c2m_take.h \
	%D%/c2m_text.h \
	%D%/c2m_text_read.c \
	%D%/c2m_text_write.c \
	%D%/c2m_write.c %D%/c2m_write.h
