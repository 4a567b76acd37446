/* The field's own state as named attributes, and the hash of what those leave out. */
#ifndef WEASELS_WORLDS_FIELD_ATTRIBUTES_H
#define WEASELS_WORLDS_FIELD_ATTRIBUTES_H

#include "sim/sim.h"

extern const struct attribute field_attributes[];

uint64_t field_hash_unnamed_state(const struct sim *sim, uint64_t hash);

#endif
