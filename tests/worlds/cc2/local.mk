check_PROGRAMS += \
	%D%/test_properties \
	%D%/test_rows \
	%D%/test_world

include %D%/format/local.mk
include %D%/rules/local.mk
include %D%/state/local.mk
include %D%/tiles/local.mk
