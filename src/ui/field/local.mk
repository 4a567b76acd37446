libfront_a_SOURCES += \
	%D%/controls.c %D%/controls.h \
	%D%/field_advice.c %D%/field_advice.h \
	%D%/field_camera.c %D%/field_camera.h \
	%D%/field_hud.c %D%/field_hud.h \
	%D%/field_mode.c %D%/field_mode.h \
	%D%/field_topic.c %D%/field_topic.h \
	%D%/field_view.c %D%/field_view.h \
	%D%/gear.c %D%/gear.h \
	%D%/gestures.c %D%/gestures.h \
	%D%/goal_text.c %D%/goal_text.h \
	%D%/office.c %D%/office.h \
	%D%/pointer.c %D%/pointer.h \
	%D%/speech.c %D%/speech.h \
	%D%/targets.c %D%/targets.h
