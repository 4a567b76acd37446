libtesting_a_SOURCES += \
	%D%/sample_arcade.c %D%/sample_arcade.h

check_PROGRAMS += \
	%D%/test_accounts \
	%D%/test_presence \
	%D%/test_ranking
