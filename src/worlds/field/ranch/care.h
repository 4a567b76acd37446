/* An animal's needs: how time raises them, and what meets them. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_CARE_H
#define WEASELS_WORLDS_FIELD_RANCH_CARE_H

#include "worlds/field/state/field.h"

/* At home, in seconds since its last lunch. A lunch is used up each DIGESTION. */
enum { DIGESTION = 12 * HOUR, HUNGRY_AFTER = 20 * HOUR, STARVES_AFTER = 7 * DAY };

/* At home a young one's lunch goes into growing, and is worth so many seconds. */
enum { GROWTH_A_LUNCH = 5 * HOUR };

/* With so many it confides a clue, and is fit to be lent. */
enum { TRUSTING_HEARTS = 3 };

bool triceratops_is_full(const struct field *field, const struct triceratops *triceratops);

/* Those that it has had, and those that lie before it; and how many more would fill it. */
int32_t triceratops_lunches_given(const struct field *field, const struct triceratops *animal);
int32_t triceratops_lunches_wanted(const struct field *field, const struct triceratops *animal);

/* At home one that is merely not full is not yet hungry. */
bool triceratops_is_hungry(const struct field *field, const struct triceratops *triceratops);

/* How long it can be neglected before it is sad. Temper changes that, where it is tended. */
int32_t triceratops_patience(const struct field *field, const struct triceratops *triceratops);
bool triceratops_is_sad(const struct field *field, const struct triceratops *triceratops);

/* Where the herd is tended, petting it now would win one. */
bool triceratops_has_heart_to_win(const struct field *field, const struct triceratops *triceratops);

/* Tics until it is hungry or sad; 0 if it is. */
int32_t triceratops_tics_of_content(const struct field *field,
                                    const struct triceratops *triceratops);

/* Tics until it starves, or -1 in a level where none do. */
int32_t triceratops_tics_to_starve(const struct field *field,
                                   const struct triceratops *triceratops);

/* Any number of tics takes the same work, up to LONGEST_NEED. */
enum { LONGEST_NEED = 100000000 };
void triceratops_age(struct field *field, struct triceratops *triceratops, int32_t tics);

/* The fruit is its own kind, and goes. */
void triceratops_eat(struct field *field, struct triceratops *triceratops, struct object *fruit);
void triceratops_pet(struct field *field, struct triceratops *triceratops, int32_t tic);

#endif
