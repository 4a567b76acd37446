/* The recipe book: every variant, with those not yet hatched as shadows and clues. */
#ifndef WEASELS_UI_RANCH_PAGES_BOOK_H
#define WEASELS_UI_RANCH_PAGES_BOOK_H

#include "ui/ranch/pages/desk.h"

extern const struct page book_page;

#endif
