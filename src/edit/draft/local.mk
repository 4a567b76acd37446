libfront_a_SOURCES += \
	%D%/disk.c %D%/disk.h \
	%D%/draft.c %D%/draft.h \
	%D%/own_files.c %D%/own_files.h \
	%D%/own_form.c %D%/own_form.h \
	%D%/own_levels.c %D%/own_levels.h \
	%D%/rescue.c %D%/rescue.h \
	%D%/template.c %D%/template.h
