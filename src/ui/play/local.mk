include %D%/run/local.mk
include %D%/screen/local.mk
