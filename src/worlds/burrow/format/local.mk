libweasels_a_SOURCES += \
	%D%/burrow_file.c %D%/burrow_file.h \
	%D%/warnings.c %D%/warnings.h
