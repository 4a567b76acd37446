include %D%/field/local.mk
include %D%/forms/local.mk
include %D%/grid/local.mk
include %D%/screen/local.mk
include %D%/state/local.mk
