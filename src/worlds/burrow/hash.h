/* Hashes the state of a burrow that no attribute holds. */
#ifndef WEASELS_WORLDS_BURROW_HASH_H
#define WEASELS_WORLDS_BURROW_HASH_H

#include "sim/sim.h"

uint64_t burrow_hash_unnamed_state(const struct sim *sim, uint64_t hash);

#endif
