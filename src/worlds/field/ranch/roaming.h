/* How a triceratops gets about, and eats. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_ROAMING_H
#define WEASELS_WORLDS_FIELD_RANCH_ROAMING_H

#include "worlds/field/state/field.h"

/* What is this much higher or lower, and right beside it, is on another floor. */
enum { FLOOR_LEEWAY = 12 };

/* Walks the way it faces. False at a wall, a cliff or the edge of its zone. */
bool triceratops_walk(struct field *field, struct triceratops *triceratops, fixed speed);

/* Walks toward a point, and remembers whatever stops it. */
void triceratops_approach(struct field *field, struct triceratops *triceratops, struct point goal);

/* Whether, for all it knows, it can come within `reach` of a point. */
bool triceratops_could_reach(const struct field *field, const struct triceratops *triceratops,
                             struct point goal, int32_t reach);

enum triceratops_cause triceratops_roam(struct field *field, struct triceratops *triceratops);

#endif
