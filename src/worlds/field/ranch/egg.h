/* An egg lets one weasel out, and goes with it. If none comes, it hatches. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_EGG_H
#define WEASELS_WORLDS_FIELD_RANCH_EGG_H

#include "worlds/field/state/field.h"

/* The field has room for it. */
void egg_lay(struct field *field, struct point at, const struct lineage *young);

/* Negative if it is overdue. */
static inline int32_t egg_tics_left(const struct field *field, const struct object *egg)
{
    return field->tuning.hatch_time - egg->age;
}

/* Gives the young one; or NULL, and the egg waits, if the field has no room. */
struct triceratops *egg_hatch(struct field *field, struct object *egg);

#endif
