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

/* Does that again, for a new run of the level. On false nothing has changed. */
bool herd_store_reload(struct herd_store *herd_store);

/* Saves the field's herd. It keeps what another copy of the game has saved meanwhile, and every
 * birth that it has been shown before, even if the field has since been rewound. */
bool herd_store_save(struct herd_store *herd_store, const struct field *field);

/* How many such births the field lacked at the last save. */
size_t herd_store_count_absent(const struct herd_store *herd_store);

#endif
