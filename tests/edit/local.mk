check_PROGRAMS += \
	%D%/test_draft \
	%D%/test_live \
	%D%/test_source
