libfront_a_SOURCES += \
	%D%/burrow_hud.c %D%/burrow_hud.h \
	%D%/burrow_mode.c %D%/burrow_mode.h \
	%D%/burrow_rules.c %D%/burrow_rules.h \
	%D%/burrow_speech.c %D%/burrow_speech.h \
	%D%/letters.c %D%/letters.h
