libtesting_a_SOURCES += \
	%D%/burrows.c %D%/burrows.h \
	%D%/c2m_bytes.c %D%/c2m_bytes.h \
	%D%/cc2_jumbles.c %D%/cc2_jumbles.h \
	%D%/cc2_scenarios.c %D%/cc2_scenarios.h \
	%D%/emulator.c %D%/emulator.h \
	%D%/fields.c %D%/fields.h \
	%D%/job.c %D%/job.h \
	%D%/key_modes.c %D%/key_modes.h \
	%D%/packs.c %D%/packs.h \
	%D%/program.c %D%/program.h \
	%D%/pty.c %D%/pty.h \
	%D%/ranches.c %D%/ranches.h \
	%D%/random_fields.c %D%/random_fields.h \
	%D%/scenarios.c %D%/scenarios.h \
	%D%/staging.c %D%/staging.h \
	%D%/suite.c %D%/suite.h \
	%D%/transitions.c %D%/transitions.h
