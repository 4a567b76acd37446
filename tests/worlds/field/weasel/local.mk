check_PROGRAMS += \
	%D%/test_airborne \
	%D%/test_decisions \
	%D%/test_machine \
	%D%/test_stair_requests \
	%D%/test_tasks \
	%D%/test_trunk \
	%D%/test_walking \
	%D%/test_weasel
