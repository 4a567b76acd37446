check_PROGRAMS += \
	%D%/test_program_path
