include %D%/format/local.mk
