/* The board of requests, and the animals that would meet them. */
#ifndef WEASELS_UI_RANCH_PAGES_BOARD_H
#define WEASELS_UI_RANCH_PAGES_BOARD_H

#include "ui/ranch/pages/desk.h"

extern const struct page board_page;

#endif
