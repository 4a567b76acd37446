check_PROGRAMS += \
	%D%/test_clones \
	%D%/test_files \
	%D%/test_inputs \
	%D%/test_reading \
	%D%/test_run

EXTRA_DIST += %D%/samples.h

TESTS += %D%/manual
EXTRA_DIST += %D%/manual
