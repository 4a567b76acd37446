include %D%/common/local.mk
include %D%/field/local.mk
include %D%/grid/local.mk

libfront_a_SOURCES += \
	%D%/findings.c %D%/findings.h \
	%D%/solver.c %D%/solver.h
