check_PROGRAMS += \
	%D%/test_level_file \
	%D%/test_readers \
	%D%/test_replays \
	%D%/test_warnings
