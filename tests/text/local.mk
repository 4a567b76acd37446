check_PROGRAMS += \
	%D%/test_document \
	%D%/test_escape \
	%D%/test_file_replace \
	%D%/test_file_scope \
	%D%/test_quota \
	%D%/test_windows_text
