/* Thinks up a move: where and when to act, by what the actors do in a studied run. */
#ifndef WEASELS_SOLVE_FIELD_PROPOSALS_H
#define WEASELS_SOLVE_FIELD_PROPOSALS_H

#include "solve/field/study.h"

struct proposer {
    const struct study *study;
    int32_t focus; /* the tic on which the run became interesting */
    uint32_t *dice;
};

/* Adds a move, and any that must go with it. It may add none. */
void propose(const struct proposer *proposer, struct move_plan *plan);

/* Adds another place and time for what a move places or carries, or another shot or dot. */
void propose_instead(const struct proposer *proposer, struct move_plan *plan, struct move move);

/* The nearest point straight above that is in the level, and not in its scenery on that tic. */
struct point in_the_open(const struct study *study, int32_t tic, struct point at);

#endif
