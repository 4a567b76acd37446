check_PROGRAMS += \
	%D%/test_machines

include %D%/format/local.mk
include %D%/rules/local.mk
