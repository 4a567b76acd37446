check_PROGRAMS += \
	%D%/test_catalogue \
	%D%/test_program_path \
	%D%/test_store

include %D%/ranch/local.mk
