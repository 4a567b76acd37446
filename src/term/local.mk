libfront_a_SOURCES += \
	%D%/key_protocol.c %D%/key_protocol.h \
	%D%/pacer.c %D%/pacer.h \
	%D%/presenter.c %D%/presenter.h \
	%D%/size_guard.c %D%/size_guard.h \
	%D%/terminal.c %D%/terminal.h

include %D%/backend/local.mk
include %D%/device/local.mk
include %D%/input/local.mk
include %D%/reduce/local.mk
