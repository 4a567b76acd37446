/* Keeps the home ranch's herd in ranch.ini between runs. */
#ifndef WEASELS_PROFILE_RANCH_HERD_STORE_H
#define WEASELS_PROFILE_RANCH_HERD_STORE_H

#include "profile/ranch/herd_list.h"
#include "profile/store.h"

struct herd_store;

/* Puts the saved herd, if there is one, in place of the level's own. NULL, with the player told,
 * if the level cannot hold it. The store and the level must last until the last save. */
struct herd_store *herd_store_open(struct store *store, struct field_level *level);
void herd_store_free(struct herd_store *herd_store);

/* Saves the field's herd, and keeps what another copy of the game has saved meanwhile. */
bool herd_store_save(struct herd_store *herd_store, const struct field *field);

#endif
