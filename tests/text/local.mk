check_PROGRAMS += \
	%D%/test_document \
	%D%/test_escape \
	%D%/test_file_replace
