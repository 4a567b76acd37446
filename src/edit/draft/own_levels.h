/* Adds to the player's own levels: a new one, or a copy of any. */
#ifndef WEASELS_EDIT_DRAFT_OWN_LEVELS_H
#define WEASELS_EDIT_DRAFT_OWN_LEVELS_H

#include "edit/draft/draft.h"
#include "profile/store.h"
#include "text/paths.h"

/* Opens any level that has a name or a path, even one within a zip, so that it can be copied.
 * NULL, and a problem, if it cannot be. */
struct draft *draft_open_by_name(const char *name, struct problems *problems);

/* Writes the draft as a new level of the player's, with that title and a file name made from it,
 * and gives its path, to be freed. If it has `named` files, they go with it into a folder of its
 * own, so that no other level shares them. Nothing is replaced. NULL, and a problem, on failure. */
char *own_level_add(const struct store *store, const struct draft *draft,
                    const struct path_list *named, const char *title, struct problems *problems);

#endif
