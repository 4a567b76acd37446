check_PROGRAMS += \
	%D%/test_card \
	%D%/test_hands \
	%D%/test_home \
	%D%/test_pages \
	%D%/test_puzzles \
	%D%/test_setbacks \
	%D%/test_visits
