/* The routes of all the actors of a run, and where each ends. */
#ifndef WEASELS_EDIT_LIVE_TRAILS_H
#define WEASELS_EDIT_LIVE_TRAILS_H

#include "sim/sim.h"

/* A move from one place to the next, in the level's units. A place is the middle of a body. */
struct trail_step {
    struct point from, to;
};

enum trail_fate {
    FATE_STAYS, /* it is there at the last look */
    FATE_ESCAPES,
    FATE_DIES,
};

/* Where one actor was last seen. */
struct trail_end {
    bool was_seen, has_moved;
    bool is_off_level; /* and `at` is where it left */
    enum trail_fate fate;
    struct point at;
    const char *kind, *state; /* their names, which last for ever */
    frame_count seen_at;
};

/* They hold nothing of the level, and so may outlive it. Start them zeroed. */
struct trails {
    struct trail_step *steps; /* each once, however many took it and however often */
    size_t step_count, step_capacity;
    struct trail_end *ends; /* by id */
    size_t end_count, end_capacity;
    uint8_t *ways_in; /* for each place, a bit for each way by which a step has reached it */
};

/* Takes note of where every actor is. Call it at the start, and then after every tic. */
void trails_look(struct trails *trails, const struct sim *sim);
void trails_free(struct trails *trails);

#endif
