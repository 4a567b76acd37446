include %D%/burrow/local.mk
include %D%/cc2/local.mk
include %D%/common/local.mk
include %D%/field/local.mk
