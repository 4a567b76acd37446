libfront_a_SOURCES += \
	%D%/cc2_mode.c %D%/cc2_mode.h \
	%D%/cc2_rules.c %D%/cc2_rules.h \
	%D%/safe_ground.c %D%/safe_ground.h
