/* Keeps the home ranch in ranch.ini. Of two copies of the game, the later to open it has it. */
#ifndef WEASELS_PROFILE_RANCH_HOME_STORE_H
#define WEASELS_PROFILE_RANCH_HOME_STORE_H

#include "profile/store.h"
#include "worlds/field/state/field.h"
#include <time.h>

struct home_store;

/* Makes the level, which is a home, begin with what is saved. NULL, with the player told, if it
 * cannot hold that. The store and the level must last until the last save. */
struct home_store *home_store_open(struct store *store, struct field_level *level, time_t now);
void home_store_free(struct home_store *home_store);

/* Does that again, for a new run of the level. On false nothing has changed. */
bool home_store_reload(struct home_store *home_store, time_t now);

/* The seconds by which the field is behind the calendar, from 0 to a YEAR. */
int32_t home_store_lag(const struct home_store *home_store, const struct field *field, time_t now);

/* The seconds by which the calendar was behind the save, when that was loaded; up to a YEAR. */
int32_t home_store_set_back(const struct home_store *home_store);

/* It also gives true, and saves nothing, once another copy has the ranch. */
bool home_store_save(struct home_store *home_store, const struct field *field, time_t now);
bool home_store_is_taken(const struct home_store *home_store);

/* Makes the level begin with what is saved, and gives its lag, but writes nothing and tells nobody.
 * False if there is no sound save. */
bool home_store_peek(struct store *store, struct field_level *level, time_t now, int32_t *lag);

bool home_store_exists(const struct store *store);

/* Whether there is a save, and it is newer than every win and every unfinished run. */
bool home_store_was_played_last(const struct store *store);

#endif
