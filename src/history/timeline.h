/* A run that can be moved through and edited: a level, its inputs, and a present frame. After any
 * call the present state is what a fresh run of the same inputs would reach. */
#ifndef WEASELS_HISTORY_TIMELINE_H
#define WEASELS_HISTORY_TIMELINE_H

#include "sim/sim.h"

enum { HISTORY_BUDGET = 48 << 20, MOST_INPUTS = 1000000 };

struct timeline;

/* Copies the inputs, and borrows the level. NULL if memory runs out. */
struct timeline *timeline_new(const struct level *level, struct input_span inputs, size_t budget);
/* Another at the same moment, which goes its own way. NULL if memory runs out. */
struct timeline *timeline_clone(const struct timeline *timeline);
void timeline_free(struct timeline *timeline);

/* The present. The pointer holds for the timeline's life. */
const struct sim *timeline_sim(const struct timeline *timeline);
frame_count timeline_now(const struct timeline *timeline);

/* Holds until the next edit. */
struct input_span timeline_inputs(const struct timeline *timeline);

/* Counts edits, so that whatever was worked out from the run can tell when it is stale. */
uint64_t timeline_edition(const struct timeline *timeline);

/* The bytes that keyframes may take, and take now. */
size_t timeline_budget(const struct timeline *timeline);
size_t timeline_memory(const struct timeline *timeline);

/* The latest state kept at or before `frame`, from which a seek there would run. It holds until the
 * timeline next moves or is edited. */
const struct sim_state *timeline_keyframe(const struct timeline *timeline, frame_count frame);

/* Runs one frame, even past the level's end. The observer may be NULL. */
void timeline_advance(struct timeline *timeline, const struct observer *observer);

/* Goes to `frame`, but not before the start or beyond where the level is over. */
void timeline_seek(struct timeline *timeline, frame_count frame);

/* Edits recompute the run up to the present frame, or to its end if that now comes sooner. They
 * give false, and change nothing, at MOST_INPUTS or when memory runs out. */

/* Gives a command on the next frame. Inputs due later than that frame are dropped. */
bool timeline_give(struct timeline *timeline, struct command command);

/* Goes after any other inputs of its frame. */
bool timeline_insert(struct timeline *timeline, struct input input);
void timeline_remove(struct timeline *timeline, size_t index);

/* Copies these, which are in order and are not its own, in place of all its inputs. */
bool timeline_replace(struct timeline *timeline, struct input_span inputs);

/* Drops the inputs due after `frame`. */
void timeline_cut(struct timeline *timeline, frame_count frame);

#endif
