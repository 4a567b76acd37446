libweasels_a_SOURCES += \
	%D%/dialogue.c %D%/dialogue.h \
	%D%/dialogue_section.c %D%/dialogue_section.h \
	%D%/direction.c %D%/direction.h \
	%D%/level_keys.c \
	%D%/level_reader.c %D%/level_reader.h \
	%D%/level_writer.h
