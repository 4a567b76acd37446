weasels_SOURCES += \
	%D%/main.c

include %D%/common/local.mk
include %D%/host/local.mk
include %D%/subcommands/local.mk
