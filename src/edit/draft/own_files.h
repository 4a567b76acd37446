/* The files that make up one of the player's own levels. */
#ifndef WEASELS_EDIT_DRAFT_OWN_FILES_H
#define WEASELS_EDIT_DRAFT_OWN_FILES_H

#include "profile/store.h"
#include "text/paths.h"

/* Adds the paths of the files that it names among the player's levels. False, and a problem, if it
 * does not load; some may then be missing. */
bool own_level_list_named(const char *path, struct path_list *named, struct problems *problems);

/* Deletes the level, its replay, its unsaved work and runs, and each file that only it names. On
 * false, errno says why. */
bool own_level_remove(struct store *store, const char *name);

#endif
