libfront_a_SOURCES += \
	%D%/animals.h \
	%D%/attention.c %D%/attention.h \
	%D%/bearing.c %D%/bearing.h \
	%D%/body_language.c %D%/body_language.h \
	%D%/coat.c %D%/coat.h \
	%D%/face.c %D%/face.h \
	%D%/fruit_and_eggs.c \
	%D%/herd.c \
	%D%/lanes.c %D%/lanes.h \
	%D%/puppet.c %D%/puppet.h \
	%D%/ranch_picture.h \
	%D%/ribbons.c %D%/ribbons.h \
	%D%/skeletons.c \
	%D%/thoughts.c %D%/thoughts.h \
	%D%/tree.c %D%/tree.h \
	%D%/zones.c
