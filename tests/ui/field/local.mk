check_PROGRAMS += \
	%D%/test_controls \
	%D%/test_pointer \
	%D%/test_speech \
	%D%/test_tutorials
