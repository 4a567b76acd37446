libweasels_a_SOURCES += \
	%D%/run.c
