/* A triceratops's card: its portrait, its needs and its family tree. */
#ifndef WEASELS_UI_RANCH_PAGES_CARD_H
#define WEASELS_UI_RANCH_PAGES_CARD_H

#include "ui/ranch/pages/desk.h"

extern const struct page card_page;

/* With this many rows to spare, another page shows the chosen animal's card in them. */
enum { CARD_ROWS = 18 };

void card_paint(struct desk *desk, struct cells *cells, struct box box);

#endif
