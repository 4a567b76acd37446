libfront_a_SOURCES += \
	%D%/allowance.c %D%/allowance.h \
	%D%/caller.c %D%/caller.h \
	%D%/company.c \
	%D%/presence.c %D%/presence.h \
	%D%/seats.c %D%/seats.h \
	%D%/visit_log.c %D%/visit_log.h \
	%D%/visitor.c %D%/visitor.h
