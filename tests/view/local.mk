check_PROGRAMS += \
	%D%/test_picture

include %D%/burrow/local.mk
include %D%/cc2/local.mk
include %D%/field/local.mk
include %D%/mesh/local.mk
include %D%/paint/local.mk
include %D%/ranch/local.mk
