libfront_a_SOURCES += \
	%D%/debugger_ui.c %D%/debugger_ui.h \
	%D%/input_editor.c %D%/input_editor.h \
	%D%/layout.c %D%/layout.h \
	%D%/prompt.c %D%/prompt.h \
	%D%/transcript.c %D%/transcript.h
