check_PROGRAMS += \
	%D%/test_properties \
	%D%/test_rows

include %D%/format/local.mk
include %D%/rules/local.mk
include %D%/state/local.mk
include %D%/tiles/local.mk
