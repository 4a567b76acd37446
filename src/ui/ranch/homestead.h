/* Keeps the home ranch's herd in ranch.ini between runs. */
#ifndef WEASELS_UI_RANCH_HOMESTEAD_H
#define WEASELS_UI_RANCH_HOMESTEAD_H

#include "profile/store.h"
#include "ui/ranch/herd_list.h"

struct homestead;

/* Puts the saved herd, if there is one, in place of the level's own. NULL, with the player told,
 * if the level cannot hold it. The store and the level must last until the last save. */
struct homestead *homestead_open(struct store *store, struct field_level *level);
void homestead_free(struct homestead *homestead);

/* Saves the field's herd, and keeps what another copy of the game has saved meanwhile. */
bool homestead_save(struct homestead *homestead, const struct field *field);

#endif
