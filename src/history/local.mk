libweasels_a_SOURCES += \
	%D%/keyframes.c %D%/keyframes.h \
	%D%/timeline.c %D%/timeline.h \
	%D%/trial.c %D%/trial.h
