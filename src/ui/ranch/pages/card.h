/* A triceratops's card: its portrait, its needs and its family tree. */
#ifndef WEASELS_UI_RANCH_PAGES_CARD_H
#define WEASELS_UI_RANCH_PAGES_CARD_H

#include "ui/ranch/pages/desk.h"

extern const struct page card_page;

#endif
