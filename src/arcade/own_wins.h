/* A player's wins of their own levels, one of which a level needs to be published. */
#ifndef WEASELS_ARCADE_OWN_WINS_H
#define WEASELS_ARCADE_OWN_WINS_H

#include "profile/store.h"
#include "sim/sim.h"

/* Keeps a win in the editor, with the last few. The player is told of a failure. */
void own_wins_note_trial(struct store *store, const struct sim *run);

/* Their best win of the level, or one in the editor, that wins it as it is now: the text of a
 * replay with only its inputs, to be freed. NULL if there is none. */
char *own_wins_find(const struct store *store, const char *name, const struct level *level);

#endif
