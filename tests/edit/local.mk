check_PROGRAMS += \
	%D%/test_draft \
	%D%/test_grid_plan \
	%D%/test_live \
	%D%/test_source
