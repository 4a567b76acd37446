libweasels_a_SOURCES += \
	%D%/field_file.c %D%/field_file.h \
	%D%/field_words.c %D%/field_words.h \
	%D%/images.c \
	%D%/level_keys.c %D%/level_keys.h \
	%D%/objects.c \
	%D%/scene_actions.c \
	%D%/scene_file.c %D%/scene_file.h \
	%D%/scene_triggers.c \
	%D%/scenery.c \
	%D%/sections.h \
	%D%/variants_file.c %D%/variants_file.h \
	%D%/warnings.c %D%/warnings.h
