libfront_a_SOURCES += \
	%D%/batch.c %D%/batch.h \
	%D%/completion.c %D%/completion.h \
	%D%/debugger.c %D%/debugger.h \
	%D%/difference.c %D%/difference.h \
	%D%/json_lines.c %D%/json_lines.h \
	%D%/script.c %D%/script.h \
	%D%/script_check.c %D%/script_check.h \
	%D%/script_warnings.c %D%/script_warnings.h \
	%D%/test_result.h

include %D%/commands/local.mk
include %D%/diagram/local.mk
include %D%/engine/local.mk
include %D%/query/local.mk
include %D%/travel/local.mk
