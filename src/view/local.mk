libfront_a_SOURCES += \
	%D%/picture.c %D%/picture.h

include %D%/burrow/local.mk
include %D%/cc2/local.mk
include %D%/field/local.mk
include %D%/grid/local.mk
include %D%/mesh/local.mk
include %D%/paint/local.mk
include %D%/ranch/local.mk
