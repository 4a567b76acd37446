/* Hashes the state of a level that no stored attribute holds. */
#ifndef WEASELS_WORLDS_CC2_HASH_H
#define WEASELS_WORLDS_CC2_HASH_H

#include "sim/sim.h"

uint64_t cc2_hash_unnamed_state(const struct sim *sim, uint64_t hash);

#endif
