libweasels_a_SOURCES += \
	%D%/c2m_read.c %D%/c2m_read.h \
	%D%/cc2_file.c %D%/cc2_file.h \
	%D%/finish.c %D%/finish.h \
	%D%/reach.c %D%/reach.h \
	%D%/slips.c %D%/slips.h

include %D%/c2m/local.mk
include %D%/text/local.mk
