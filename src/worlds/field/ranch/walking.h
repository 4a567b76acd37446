/* How a triceratops gets about. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_WALKING_H
#define WEASELS_WORLDS_FIELD_RANCH_WALKING_H

#include "worlds/field/state/field.h"

/* What is this much higher or lower, and right beside it, is on another floor. */
enum { FLOOR_LEEWAY = 12 };

/* How many tics it remembers what stopped it. */
enum { BARRIER_MEMORY = 250 };

bool triceratops_would_leave_zone(const struct field *field, const struct triceratops *triceratops,
                                  fixed speed);

/* Walks the way it faces. False at a wall, a cliff, a fence, or the edge of its zone or paddock. */
bool triceratops_walk(struct field *field, struct triceratops *triceratops, fixed speed);

/* Walks toward a point, and remembers whatever stops it. */
void triceratops_approach(struct field *field, struct triceratops *triceratops, struct point goal);

enum reachability { WITHIN_REACH, BEYOND_BARRIER, ON_OTHER_FLOOR };

/* Whether, for all it knows, it can come within `reach` of a point. */
enum reachability triceratops_reachability(const struct field *field,
                                           const struct triceratops *triceratops, struct point goal,
                                           int32_t reach);

/* The one that it last met on that side of it. */
const struct barrier *triceratops_barrier_toward(const struct triceratops *triceratops,
                                                 struct point goal);

#endif
