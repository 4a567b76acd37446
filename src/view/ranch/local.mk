libfront_a_SOURCES += \
	src/view/ranch/anatomy.c \
	src/view/ranch/animals.h \
	src/view/ranch/body_language.c src/view/ranch/body_language.h \
	src/view/ranch/coat.c src/view/ranch/coat.h \
	src/view/ranch/puppet.c src/view/ranch/puppet.h \
	src/view/ranch/ranch_picture.c src/view/ranch/ranch_picture.h \
	src/view/ranch/tree.c src/view/ranch/tree.h
