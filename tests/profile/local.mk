check_PROGRAMS += \
	%D%/test_catalogue \
	%D%/test_store

include %D%/ranch/local.mk
