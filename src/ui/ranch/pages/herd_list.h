/* The herd list: every animal and its needs, and all that can be done for it. */
#ifndef WEASELS_UI_RANCH_PAGES_HERD_LIST_H
#define WEASELS_UI_RANCH_PAGES_HERD_LIST_H

#include "ui/ranch/pages/desk.h"

extern const struct page herd_page;

/* Turns to the list, to choose a mate for the known parent of a variant that has clues. */
void herd_list_try_recipe(struct desk *desk, int32_t variant);

#endif
