check_PROGRAMS += \
	%D%/test_cat_lessons \
	%D%/test_controls \
	%D%/test_pointer \
	%D%/test_speech \
	%D%/test_tutorials
