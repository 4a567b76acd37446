/* An arcade's own campaign: copies of levels that their makers have won. Each change happens whole
 * or not at all, and on false there is a problem. */
#ifndef WEASELS_ARCADE_PUBLISHING_H
#define WEASELS_ARCADE_PUBLISHING_H

#include "arcade/arcade.h"
#include "arcade/records/publications.h"
#include "profile/store.h"

enum { LARGEST_PUBLISHED_MIB = 1 };

/* Copies one of the player's own levels and the files that it names, in place of any earlier copy.
 * They must have won it, as in own_wins.h, and that is its solution. */
bool publishing_add(const struct arcade *arcade, const struct store *store, int64_t author,
                    const char *name, struct problems *problems);

bool publishing_retitle(int64_t number, const char *title, struct problems *problems);
bool publishing_remove(const struct arcade *arcade, int64_t number, struct problems *problems);

#endif
