libfront_a_SOURCES += \
	src/ui/ranch/book.c \
	src/ui/ranch/card.c \
	src/ui/ranch/herd_file.c src/ui/ranch/herd_file.h \
	src/ui/ranch/herd_list.c src/ui/ranch/herd_list.h \
	src/ui/ranch/home.c \
	src/ui/ranch/homestead.c src/ui/ranch/homestead.h \
	src/ui/ranch/leafing.c src/ui/ranch/leafing.h \
	src/ui/ranch/needs.c src/ui/ranch/needs.h \
	src/ui/ranch/portrait.c src/ui/ranch/portrait.h \
	src/ui/ranch/ranch_ui.h \
	src/ui/ranch/recipes.c src/ui/ranch/recipes.h

check_PROGRAMS += \
	tests/ranch/test_body_language tests/ranch/test_card tests/ranch/test_home \
	tests/ranch/test_homestead tests/ranch/test_life tests/ranch/test_variants
EXTRA_DIST += tests/fuzz/seeds/ranch_save/format-1.ini
