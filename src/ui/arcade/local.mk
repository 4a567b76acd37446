libfront_a_SOURCES += \
	%D%/activities.c %D%/activities.h \
	%D%/attendant.c %D%/attendant.h \
	%D%/own_level_questions.c %D%/own_level_questions.h \
	%D%/watch_screen.c %D%/watch_screen.h \
	%D%/welcome.c %D%/welcome.h
