/* Whether a replay wins a level, found out by running it. */
#ifndef WEASELS_ARCADE_PROOF_H
#define WEASELS_ARCADE_PROOF_H

#include "formats/replay_file.h"

/* Whoever comes in next may have to run it, so one player must not be able to make it long. */
enum { LARGEST_PROOF_MIB = 1, LONGEST_PROOF_SECONDS = 5 /* of processor time */ };

struct proof {
    char *text; /* of the replay */
    struct replay *replay;
    struct sim *run; /* at its win */
};

/* False if the file cannot be read as a replay. Close it either way. */
bool proof_load(struct proof *proof, const char *path, const struct world *world);

/* Whether it was played on this very version of the level, which must outlive it, and wins. */
bool proof_holds(struct proof *proof, const struct level *level);

void proof_close(struct proof *proof);

#endif
