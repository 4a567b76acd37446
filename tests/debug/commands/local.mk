check_PROGRAMS += \
	%D%/test_break \
	%D%/test_conditions \
	%D%/test_editing \
	%D%/test_files \
	%D%/test_inputs \
	%D%/test_machine \
	%D%/test_print \
	%D%/test_route \
	%D%/test_step \
	%D%/test_why \
	%D%/test_whynot
