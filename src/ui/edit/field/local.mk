libfront_a_SOURCES += \
	%D%/field_commands.c %D%/field_commands.h \
	%D%/field_editor.c %D%/field_editor.h \
	%D%/field_tools.h \
	%D%/gestures.c %D%/gestures.h \
	%D%/level_forms.c %D%/level_forms.h \
	%D%/palette.c %D%/palette.h \
	%D%/picking.c %D%/picking.h \
	%D%/scene_forms.c %D%/scene_forms.h \
	%D%/thing_form.c %D%/thing_form.h
