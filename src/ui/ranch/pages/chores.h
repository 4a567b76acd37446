/* A home's daily care, for many animals at one key. */
#ifndef WEASELS_UI_RANCH_PAGES_CHORES_H
#define WEASELS_UI_RANCH_PAGES_CHORES_H

#include "ui/ranch/pages/desk.h"

/* Pets those on show, fills the paired ones, and gives a lunch to any that is hungry or soon will
 * be. It says what came of that. `only` is one animal's id, or NOBODY for them all. */
void chores_tend(struct desk *desk, int32_t only);

/* Feeds it until it can take no more, or its fruit runs out. Gives how many it had. */
int32_t chores_fill(struct desk *desk, int32_t id);

#endif
