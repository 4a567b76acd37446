/* Digests of a simulation's state. */
#ifndef WEASELS_SIM_DIGEST_H
#define WEASELS_SIM_DIGEST_H

#include "sim/sim.h"

/* Of all of it. A release that adds state changes this. */
uint64_t sim_hash(const struct sim *sim);

/* Of only what every release must agree on, so that replays can keep it: the outcome, and each
 * actor's and object's id, kind and place, and each actor's state. */
uint64_t sim_checkpoint(const struct sim *sim);

#endif
