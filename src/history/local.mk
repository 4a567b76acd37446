libweasels_a_SOURCES += \
	%D%/keyframes.c %D%/keyframes.h \
	%D%/timeline.c %D%/timeline.h \
	%D%/trial.c %D%/trial.h

libfront_a_SOURCES += %D%/input_list.c %D%/input_list.h
