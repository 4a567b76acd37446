/* What all objects share: their making, their falling and their turn. */
#ifndef WEASELS_WORLDS_FIELD_PHYSICS_OBJECT_H
#define WEASELS_WORLDS_FIELD_PHYSICS_OBJECT_H

#include "worlds/field/state/field.h"

/* Whether a blast or a shot would do anything to it: see `on_spark`. */
static inline bool object_takes_sparks(const struct object *object)
{
    return object_rules(object_kind(object))->on_spark && object_is_at_work(object);
}

struct box object_body(const struct object *object);

/* Where a weasel's feet must be for the object to act on it; empty if that has no meaning. For a
 * mine or a cannon it is the box around a circle, and for dynamite the one around its crater. */
struct box object_reach(const struct field *field, const struct object *object);

/* Where it would come to rest from where it is now; at or below the water if it would be lost. */
struct point object_landing(const struct field *field, const struct object *object);

/* A new object of a kind, not yet in any field. */
struct object object_make(enum field_kind kind, struct point at, int32_t dir);
struct object object_from_placement(const struct placement *placement);

/* The field has room for it. */
struct object *object_add(struct field *field, const struct object *object);

/* The `place` of a kind whose placement says nothing more. */
void object_place(struct field *field, const struct placement *placement);
void object_take_turn(struct field *field, struct object *object);

#endif
