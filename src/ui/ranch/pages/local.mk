libfront_a_SOURCES += \
	%D%/board.c %D%/board.h \
	%D%/book.c %D%/book.h \
	%D%/book_text.c %D%/book_text.h \
	%D%/card.c %D%/card.h \
	%D%/deeds.c %D%/deeds.h \
	%D%/desk.c %D%/desk.h \
	%D%/facts.c %D%/facts.h \
	%D%/family_tree.c %D%/family_tree.h \
	%D%/herd_list.c %D%/herd_list.h \
	%D%/herd_table.c %D%/herd_table.h \
	%D%/market.c %D%/market.h \
	%D%/pages.c %D%/pages.h \
	%D%/roll.c %D%/roll.h \
	%D%/wants.c %D%/wants.h \
	%D%/ware_picture.c %D%/ware_picture.h \
	%D%/wording.c %D%/wording.h
