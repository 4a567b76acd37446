libfront_a_SOURCES += \
	%D%/modes.c %D%/modes.h

include %D%/app/local.mk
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
include %D%/ranch/news/local.mk
include %D%/ranch/pages/local.mk
include %D%/widgets/local.mk
