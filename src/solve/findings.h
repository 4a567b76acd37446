/* What a search comes to: inputs with none to spare, which a fresh run has borne out. */
#ifndef WEASELS_SOLVE_FINDINGS_H
#define WEASELS_SOLVE_FINDINGS_H

#include "solve/common/quest.h"

struct findings {
    struct input_list inputs; /* the quest's given ones, and then those that were found */
    size_t given_count;
    bool proved; /* the search left nothing out: there is no such win */
    bool ran_out_of_memory;

    bool wins;
    bool solved; /* it wins, and scores less than the quest asked */
    int32_t score;
    frame_count ended_at;
};

/* Trims inputs that a search says will win, unless it is abandoned meanwhile, and sets `wins` and
 * all that follows it by running them afresh. `start` is the quest's position. */
void findings_settle(struct findings *findings, const struct quest *quest, const struct sim *start,
                     const atomic_bool *is_abandoned);

#endif
