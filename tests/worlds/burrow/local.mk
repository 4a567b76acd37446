check_PROGRAMS += \
	%D%/test_machines \
	%D%/test_rows

include %D%/format/local.mk
include %D%/rules/local.mk
