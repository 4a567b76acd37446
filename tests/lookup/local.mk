check_PROGRAMS += \
	%D%/test_editions \
	%D%/test_pack_folder \
	%D%/test_program_path
