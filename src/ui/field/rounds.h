/* The order in which Tab goes round a tended field, and where the cursor goes in a raid. */
#ifndef WEASELS_UI_FIELD_ROUNDS_H
#define WEASELS_UI_FIELD_ROUNDS_H

#include "worlds/field/state/field.h"

/* Animals and eggs from left to right, then fruit likewise, then tools, and then other actors. No
 * two things have the same place. */
int64_t round_place(const struct entity *entity);

/* The live weasel that is nearest to an egg, or NULL. */
const struct entity *round_worst_raider(const struct field *field);

/* A place on the ground between a home's eggs and the raid, clear of the tools that are set. */
struct point round_guard_post(const struct field *field);

/* In the air over the egg that is most in danger. */
struct point round_lookout(const struct field *field);

/* From a raider toward its egg, and no more than `widest`. Empty if it is NULL. */
struct box round_front(const struct field *field, const struct entity *raider, int32_t widest);

#endif
