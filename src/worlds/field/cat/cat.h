/* How the cat hunts the player's dot of light. */
#ifndef WEASELS_WORLDS_FIELD_CAT_CAT_H
#define WEASELS_WORLDS_FIELD_CAT_CAT_H

#include "worlds/field/state/field.h"

extern const struct machine cat_machine;
extern const struct attribute cat_attributes[];

void cat_take_turn(struct field *field, union actor_slot *slot);

/* Follows the machine's edge, if there is one, and does what the new state begins with. */
bool cat_cause(struct field *field, struct cat *cat, enum cat_cause cause);

/* One frame of a leap. */
enum cat_cause cat_leap(struct field *field, struct cat *cat);

bool dot_is_lively(const struct field *field);

#endif
