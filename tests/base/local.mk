check_PROGRAMS += \
	%D%/test_text

# It runs the compiler.
TESTS += %D%/missing-row
EXTRA_DIST += %D%/missing-row
