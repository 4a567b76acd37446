include %D%/burrow/local.mk
include %D%/field/local.mk
