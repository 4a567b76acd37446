libfront_a_SOURCES += \
	%D%/home_store.c %D%/home_store.h \
	%D%/kin_text.c %D%/kin_text.h \
	%D%/migration.c %D%/migration.h \
	%D%/ranch_file.c %D%/ranch_file.h \
	%D%/recipes.c %D%/recipes.h \
	%D%/thing_sections.c %D%/thing_sections.h
