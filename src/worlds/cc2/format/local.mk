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
	%D%/c2m_text.c %D%/c2m_text.h \
	%D%/cc2_file.c %D%/cc2_file.h \
	%D%/finish.c %D%/finish.h \
	%D%/stack.h
