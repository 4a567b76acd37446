check_PROGRAMS += \
	%D%/test_weasel
