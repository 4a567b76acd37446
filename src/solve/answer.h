/* What a search comes to: inputs with none to spare, which a fresh run has borne out. */
#ifndef WEASELS_SOLVE_ANSWER_H
#define WEASELS_SOLVE_ANSWER_H

#include "solve/common/quest.h"

struct answer {
    struct input_list inputs; /* the quest's given ones, and then those that were found */
    size_t given_count;
    bool wins;
    int32_t score;        /* if it wins */
    frame_count ended_at; /* likewise */
    bool solved;          /* it wins, and scores less than the quest asked */
    bool proved;          /* the search left nothing out: there is no such win */
    bool ran_out_of_memory;
    int64_t runs;
};

/* Trims a win, and sets `wins`, `score`, `ended_at` and `solved` by running the inputs afresh.
 * `start` is the quest's position. */
void answer_settle(struct answer *answer, const struct quest *quest, const struct sim *start);

void answer_free(struct answer *answer);

#endif
