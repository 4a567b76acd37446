/* Finds out whether a command would be refused, by giving it to a copy of the run. */
#ifndef WEASELS_HISTORY_TRIAL_H
#define WEASELS_HISTORY_TRIAL_H

#include "sim/sim.h"

struct refusal {
    char reason[160]; /* empty if the command would be carried out */
};

/* As if it were given on the next frame, after the run's inputs up to frame `last_kept`. It
 * overwrites `copy`, a simulation of the same level. */
struct refusal command_try(struct sim *copy, const struct sim *sim, frame_count last_kept,
                           struct command command);

#endif
