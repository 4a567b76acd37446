libfront_a_SOURCES += \
	%D%/anatomy.c \
	%D%/animals.h \
	%D%/body_language.c %D%/body_language.h \
	%D%/coat.c %D%/coat.h \
	%D%/puppet.c %D%/puppet.h \
	%D%/ranch_picture.c %D%/ranch_picture.h \
	%D%/tree.c %D%/tree.h
