check_PROGRAMS += \
	%D%/test_mesh \
	%D%/test_own_mesh \
	%D%/test_raster \
	%D%/test_rig \
	%D%/test_stamps
