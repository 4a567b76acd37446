/* The player's say over a home's herd: feeding, stabling, naming and letting go. */
#ifndef WEASELS_WORLDS_FIELD_HOME_STABLE_H
#define WEASELS_WORLDS_FIELD_HOME_STABLE_H

#include "worlds/field/level/verbs.h"
#include "worlds/field/state/field.h"

/* Each gives NULL, or the reason why it cannot be done. */
const char *home_feed(struct field *field, struct field_order order, int32_t tic);
const char *home_stable(struct field *field, struct field_order order, int32_t tic);
const char *home_fetch(struct field *field, struct field_order order, int32_t tic);
const char *home_release(struct field *field, struct field_order order, int32_t tic);
const char *home_name(struct field *field, struct field_order order, int32_t tic);

/* The fruit of a kind that `feed` could take. */
int32_t home_fruit_ready(const struct field *field, enum fruit_kind kind);

/* Why it cannot leave the ranch just now, or NULL. The animal may be NULL. */
const char *home_refuse_parting(const struct triceratops *animal);
void home_part_with(struct field *field, struct triceratops *animal, const char *how);

/* One arrives from the wild, if the field has room. */
void home_take_in_stray(struct field *field, int32_t variant);

#endif
