/* A home's land and purse. All of these are only for a home. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_PADDOCK_H
#define WEASELS_WORLDS_FIELD_RANCH_PADDOCK_H

#include "worlds/field/state/field.h"

const struct plot *paddock_plot(const struct field *field);

/* The columns in which an animal can stand, and the one row. */
struct box paddock_floor(const struct field *field);

/* The animals that are not in the stable. */
int32_t paddock_count(const struct field *field);
bool paddock_is_full(const struct field *field);

/* Each egg takes a nest, and so does each pair that is about to leave one. */
int32_t paddock_free_nests(const struct field *field);

/* Where an animal would be farthest from the others. */
struct point paddock_open_spot(const struct field *field);

void purse_add(struct homestead *home, int32_t coins);

#endif
