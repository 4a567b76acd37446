/* One run of a level that is being edited, made in slices so that no key has to wait. */
#ifndef WEASELS_EDIT_LIVE_REHEARSAL_H
#define WEASELS_EDIT_LIVE_REHEARSAL_H

#include "edit/live/trails.h"

/* How a run has gone, so far as it has been followed. */
struct rehearsal_result {
    bool has_routes;      /* they are complete */
    bool is_final;        /* so is the outcome */
    enum outcome outcome; /* playing, if it has not ended */
    int32_t seconds;      /* at which it ended, or for which it has been followed */
    int32_t score;        /* of a win */
    struct trails trails;
};

/* A zeroed one has nothing to do. */
struct rehearsal {
    struct sim *sim;
    frame_count routes_until, last_frame;
    struct rehearsal_result result;
};

/* It borrows the level and the inputs, and follows the run for as long as `verify` does. */
struct rehearsal rehearsal_start(const struct level *level, struct input_span inputs);
void rehearsal_free(struct rehearsal *rehearsal);

static inline bool rehearsal_is_running(const struct rehearsal *rehearsal)
{
    return rehearsal->sim && !rehearsal->result.is_final;
}

/* A slice: a few milliseconds' work. */
void rehearsal_advance(struct rehearsal *rehearsal);

/* How many frames of this run make a slice. */
frame_count frames_in_slice(const struct sim *sim);

#endif
