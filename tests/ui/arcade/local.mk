libtesting_a_SOURCES += \
	%D%/patron.c %D%/patron.h

check_PROGRAMS += \
	%D%/test_contest \
	%D%/test_door \
	%D%/test_publishing \
	%D%/test_watching
