/* The keys that a field adds to [level]. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_LEVEL_KEYS_H
#define WEASELS_WORLDS_FIELD_FORMAT_LEVEL_KEYS_H

#include "worlds/common/level_reader.h"
#include "worlds/field/level/field_level.h"

extern const struct level_key field_level_keys[];

/* Gives each key the value that it has when it is left out. The size has been read. */
void field_level_keys_reset(struct field_level *level);

#endif
