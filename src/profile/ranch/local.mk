libfront_a_SOURCES += \
	%D%/herd_file.c %D%/herd_file.h \
	%D%/herd_ledger.c %D%/herd_ledger.h \
	%D%/herd_list.c %D%/herd_list.h \
	%D%/herd_store.c %D%/herd_store.h \
	%D%/recipes.c %D%/recipes.h
