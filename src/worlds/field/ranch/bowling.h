/* What a triceratops does to weasels. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_BOWLING_H
#define WEASELS_WORLDS_FIELD_RANCH_BOWLING_H

#include "worlds/field/state/field.h"

/* One that is running bowls over all that it touches. */
void triceratops_bowl_weasels(struct field *field, const struct triceratops *triceratops);

/* A bold one throws back those that walk up to its horns. */
void triceratops_toss_weasels(struct field *field, const struct triceratops *triceratops);

#endif
