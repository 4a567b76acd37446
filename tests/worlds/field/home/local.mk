check_PROGRAMS += \
	%D%/test_absence \
	%D%/test_any_play \
	%D%/test_clues \
	%D%/test_keeping \
	%D%/test_raids \
	%D%/test_requests
