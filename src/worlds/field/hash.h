/* Hashes the state of a field that no attribute holds. */
#ifndef WEASELS_WORLDS_FIELD_HASH_H
#define WEASELS_WORLDS_FIELD_HASH_H

#include "sim/sim.h"

uint64_t field_hash_unnamed_state(const struct sim *sim, uint64_t hash);

#endif
