libtesting_a_SOURCES += \
	%D%/at_home.c %D%/at_home.h \
	%D%/driver.c %D%/driver.h \
	%D%/game.c %D%/game.h \
	%D%/levels.h

check_PROGRAMS += \
	%D%/test_game \
	%D%/test_storm \
	%D%/test_survival

include %D%/arcade/local.mk
include %D%/burrow/local.mk
include %D%/cc2/local.mk
include %D%/debugger/local.mk
include %D%/edit/local.mk
include %D%/field/local.mk
include %D%/grid/local.mk
include %D%/guide/local.mk
include %D%/menus/local.mk
include %D%/play/local.mk
include %D%/ranch/local.mk
include %D%/widgets/local.mk
