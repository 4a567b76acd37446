include %D%/draft/local.mk
include %D%/field/local.mk
include %D%/grid/local.mk
include %D%/live/local.mk
include %D%/text/local.mk
