/* Copies of a simulation's state, held under a memory cap. */
#ifndef WEASELS_HISTORY_KEYFRAMES_H
#define WEASELS_HISTORY_KEYFRAMES_H

#include "sim/sim.h"

struct keyframe {
    frame_count frame;
    const struct sim_state *state;
    struct shared_state *shared; /* where `state` is */
};

/* In order of time. The first is the level's start, and is never dropped. */
struct keyframes {
    struct keyframe *items;
    size_t count, most;
};

/* Keeps `sim`, which is at its start. False if memory runs out. */
bool keyframes_open(struct keyframes *keyframes, const struct sim *sim, size_t budget);
/* The two share their states, but either may then be changed or closed, by any thread. False if
 * memory runs out. */
bool keyframes_clone(struct keyframes *clone, const struct keyframes *keyframes);
void keyframes_close(struct keyframes *keyframes);

/* When full, gives up the keyframe that would be missed least. */
void keyframes_keep(struct keyframes *keyframes, const struct sim *sim);

/* The latest at or before `frame`. */
const struct keyframe *keyframes_latest(const struct keyframes *keyframes, frame_count frame);
void keyframes_drop_after(struct keyframes *keyframes, frame_count frame);

#endif
