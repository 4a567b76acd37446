/* The screen that holds the ranch's pages: the herd list, cards, book, shop and requests. */
#ifndef WEASELS_UI_RANCH_PAGES_PAGES_H
#define WEASELS_UI_RANCH_PAGES_PAGES_H

#include "ui/ranch/pages/desk.h"

/* Opens that page, with that animal chosen, or the first if `actor` is none. False if the field
 * has no such page. */
bool pages_open(struct app *app, const struct clerk *clerk, enum control opener, int32_t actor);

#endif
