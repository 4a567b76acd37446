libfront_a_SOURCES += \
	%D%/edit_view.c %D%/edit_view.h \
	%D%/editor.c %D%/editor.h \
	%D%/keeping.c %D%/keeping.h \
	%D%/mode.h \
	%D%/trial.c %D%/trial.h
