libfront_a_SOURCES += \
	%D%/away_note.c %D%/away_note.h \
	%D%/away_words.c %D%/away_words.h \
	%D%/celebration.c %D%/celebration.h \
	%D%/counsel.c %D%/counsel.h \
	%D%/crier.c %D%/crier.h \
	%D%/glimpse.c %D%/glimpse.h \
	%D%/news_words.c %D%/news_words.h
