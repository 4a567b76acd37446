/* Where two runs part. */
#ifndef WEASELS_DEBUG_DIFFERENCE_H
#define WEASELS_DEBUG_DIFFERENCE_H

#include "debug/engine/reply.h"
#include "sim/sim.h"

/* Runs two simulations of one kind of world side by side, until they differ, both have ended, or
 * `last` has run. Says whether they differ. The reply gives the frame and the fields. */
bool runs_differ(struct sim *first, struct sim *second, frame_count last, struct reply *reply);

#endif
