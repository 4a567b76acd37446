libfront_a_SOURCES += \
	%D%/animals.h \
	%D%/body_language.c %D%/body_language.h \
	%D%/coat.c %D%/coat.h \
	%D%/fruit_and_eggs.c \
	%D%/herd.c \
	%D%/puppet.c %D%/puppet.h \
	%D%/ranch_picture.h \
	%D%/skeletons.c \
	%D%/thoughts.c \
	%D%/tree.c %D%/tree.h \
	%D%/zones.c
