/* What a young one takes from its parents. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_HEREDITY_H
#define WEASELS_WORLDS_FIELD_RANCH_HEREDITY_H

#include "worlds/field/state/field.h"

struct lineage heredity_conceive(struct field *field, const struct triceratops *one,
                                 const struct triceratops *other);

/* An animal from the wild, with no name yet, and traits of its own. */
struct lineage heredity_of_stray(struct field *field, int32_t variant);

#endif
