/* What the solver is asked, and what a way of searching gives it. */
#ifndef WEASELS_SOLVE_COMMON_QUEST_H
#define WEASELS_SOLVE_COMMON_QUEST_H

#include <stdatomic.h>

#include "history/input_list.h"
#include "sim/sim.h"

enum { ANY_SCORE = INT32_MAX };

struct quest {
    const struct level *level;
    struct input_span given; /* these stand, and the search goes on after the last of them */
    frame_count from;        /* or after this frame, if it is later */
    int32_t under;           /* a win must score less than this */
    int32_t seconds;         /* of real time */
    uint32_t seed;
    int32_t jobs;  /* threads; 0 for one a core */
    size_t memory; /* bytes, for all of them together */
};

enum search_stage {
    SEARCH_GOING,
    SEARCH_WON,
    SEARCH_EXHAUSTED, /* there is no such win */
    SEARCH_FULL,      /* it has used all the memory that it may */
};

/* The first member of each strategy's search. */
struct search_status {
    enum search_stage state;
    int64_t runs;
};

/* A search hands out shares of work, and takes in what they found. Only `work` runs outside the
 * solver's lock, and it touches nothing that changes but its own worker. */
struct strategy {
    /* `start` has not ended, and outlives the search, as the quest does. */
    struct search_status *(*begin)(const struct quest *quest, const struct sim *start);
    void (*end)(struct search_status *search);
    void *(*hire)(struct search_status *search, int32_t number);
    void (*dismiss)(void *worker);

    /* False if there is no work until another worker has handed in. */
    bool (*hand_out)(struct search_status *search, void *worker);
    /* Once `is_stopping`, it may leave off, and is not handed in. */
    void (*work)(void *worker, const atomic_bool *is_stopping);
    void (*hand_in)(struct search_status *search, void *worker);

    /* Adds the inputs of the run that has come nearest, and says whether it wins. */
    bool (*best)(const struct search_status *search, struct input_list *inputs);
    /* How far it has got, in a few words. */
    struct short_text (*describe)(const struct search_status *search);
};

#endif
