check_PROGRAMS += \
	%D%/test_balloons \
	%D%/test_cannon \
	%D%/test_dynamite \
	%D%/test_explosion \
	%D%/test_fan \
	%D%/test_fence \
	%D%/test_flamethrower \
	%D%/test_weight
