/* Makes a level's state block, as it is at time 0. */
#ifndef WEASELS_WORLDS_CC2_START_H
#define WEASELS_WORLDS_CC2_START_H

#include "sim/sim.h"

/* NULL if memory runs out. */
struct sim *cc2_start(const struct level *common);
void cc2_free(struct sim *sim);

#endif
