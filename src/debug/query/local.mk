libfront_a_SOURCES += \
	%D%/condition.c %D%/condition.h \
	%D%/contents.c %D%/contents.h \
	%D%/ending.c %D%/ending.h \
	%D%/expression.c %D%/expression.h \
	%D%/scene_rows.c %D%/scene_rows.h \
	%D%/value.c %D%/value.h
