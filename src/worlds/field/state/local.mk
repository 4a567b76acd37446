libweasels_a_SOURCES += \
	%D%/actor.c %D%/actor.h \
	%D%/cat_state.h \
	%D%/effect.h \
	%D%/field.c %D%/field.h \
	%D%/field_type.h \
	%D%/object_state.h \
	%D%/scene_state.h \
	%D%/triceratops_state.h \
	%D%/weasel_state.h
