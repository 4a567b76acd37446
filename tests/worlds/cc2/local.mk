check_PROGRAMS += \
	%D%/test_properties

include %D%/format/local.mk
