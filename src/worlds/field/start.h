/* Starts a run of a field: sizes its state block, and fills it from the level. */
#ifndef WEASELS_WORLDS_FIELD_START_H
#define WEASELS_WORLDS_FIELD_START_H

#include "sim/sim.h"

/* NULL if memory runs out. */
struct sim *field_start(const struct level *level);
void field_free(struct sim *sim);

#endif
