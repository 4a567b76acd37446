/* How a triceratops that wants nothing walks and rests. A tended herd keeps apart. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_WANDERING_H
#define WEASELS_WORLDS_FIELD_RANCH_WANDERING_H

#include "worlds/field/state/field.h"

/* Between the middles of two that do not overlap in the picture. */
enum { ELBOW_ROOM = 32 };

enum triceratops_cause triceratops_wander(struct field *field, struct triceratops *triceratops);

#endif
