/* The packs that the player has opened lately, kept in packs.ini. */
#ifndef WEASELS_PROFILE_RECENT_PACKS_H
#define WEASELS_PROFILE_RECENT_PACKS_H

#include "profile/store.h"
#include "text/paths.h"

/* Their absolute paths, latest first. Some may no longer be there. */
struct path_list recent_packs_load(struct store *store);

void recent_packs_note(struct store *store, const char *absolute_path);

#endif
