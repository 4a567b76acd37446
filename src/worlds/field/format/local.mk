libweasels_a_SOURCES += \
	%D%/field_file.c %D%/field_file.h \
	%D%/field_words.c %D%/field_words.h \
	%D%/home_sections.c \
	%D%/images.c \
	%D%/level_keys.c %D%/level_keys.h \
	%D%/mesh_binary.c %D%/mesh_binary.h \
	%D%/mesh_file.c %D%/mesh_file.h \
	%D%/mesh_text.c %D%/mesh_text.h \
	%D%/names.c \
	%D%/objects.c \
	%D%/png_file.c %D%/png_file.h \
	%D%/scene_actions.c \
	%D%/scene_animation.c \
	%D%/scene_cast.c \
	%D%/scene_file.c %D%/scene_file.h \
	%D%/scene_sections.h \
	%D%/scene_triggers.c \
	%D%/scenery.c \
	%D%/sections.h \
	%D%/shape_words.c %D%/shape_words.h \
	%D%/variants_file.c %D%/variants_file.h \
	%D%/warnings.c %D%/warnings.h
