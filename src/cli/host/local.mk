weasels_SOURCES += \
	%D%/operator.c %D%/operator.h \
	%D%/scores.c %D%/scores.h \
	%D%/visit.c %D%/visit.h
