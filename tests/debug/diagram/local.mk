check_PROGRAMS += \
	%D%/test_diagram
