/* Carries a ranch's animals and eggs from one run to the next. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_HERD_H
#define WEASELS_WORLDS_FIELD_RANCH_HERD_H

#include "worlds/field/state/field.h"

/* Writes the living triceratops and the eggs, at most `room`, and returns how many there are. */
size_t herd_read(const struct field *field, struct placement *herd, size_t room);

/* Puts these in place of the level's own triceratops and eggs, before any run of it starts. Their
 * variants and names index the level's. False if they pass the limits or memory runs out. */
bool herd_replace(struct field_level *level, const struct placement *herd, size_t count);

#endif
