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

/* Catches the first weasel that touches it, and says whether there was one. */
bool cat_catch(struct field *field, struct cat *cat);

/* Any cat's are out in a leap. A keen cat's are out from its shimmy until it has caught something,
 * or got wet. */
bool cat_has_claws_out(const struct field *field, const struct cat *cat);

/* A sitting cat ignores a dot that is no farther from its centre than this. */
int32_t cat_nearest_dot(const struct field *field);

bool dot_is_lively(const struct field *field);

#endif
