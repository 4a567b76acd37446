/* Where the replay of each best result is kept: best/NAME.replay. */
#ifndef WEASELS_PROFILE_BEST_REPLAYS_H
#define WEASELS_PROFILE_BEST_REPLAYS_H

#include "profile/store.h"

/* To be freed. NULL without a home. */
char *best_replay_path(const struct store *store, const char *level_name);

/* Older progress files have '?' or a space for whatever a line could not hold of a level's name. If
 * that is such a name, this replaces it with the whole one, which the best replay's file still
 * bears. */
void best_replay_recover_name(const struct store *store, char **level_name);

#endif
