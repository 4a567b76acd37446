check_PROGRAMS += \
	%D%/test_document
