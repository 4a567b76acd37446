/* Fruit, which a triceratops eats or spits out. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_FRUIT_H
#define WEASELS_WORLDS_FIELD_RANCH_FRUIT_H

#include "worlds/field/state/field.h"

/* So many have spat it out that only one who can eat it will try it. */
static inline bool fruit_is_stale(const struct object *fruit)
{
    return fruit->fruit.tried_by[FRUIT_MEMORY - 1] != NOBODY;
}

/* Whether an actor that cannot eat it would still try it. */
bool fruit_is_untried(const struct object *fruit, int32_t actor);
void fruit_spit_out(struct field *field, struct object *fruit, const struct actor *spitter);

/* Where the herd is tended, it begins to rot. */
void fruit_refuse(const struct field *field, struct object *fruit);

#endif
