/* The player's hand: moving, turning and taking back objects; carrying, petting and pairing
 * animals. */
#ifndef WEASELS_WORLDS_FIELD_HAND_H
#define WEASELS_WORLDS_FIELD_HAND_H

#include "worlds/field/state/field.h"

/* What `grab`, `turn`, `take` or `pet` would act on at a point, or NULL. */
const struct entity *field_pick(const struct field *field, enum field_verb verb, struct point at);

/* The middle of an actor's or an object's body, where the hand finds it. */
struct point target_middle(const struct field *field, const struct entity *entity);

/* Finds a point, near its middle, at which the verb would act on it and on nothing else. */
bool field_find_spot(const struct field *field, enum field_verb verb, const struct entity *entity,
                     struct point *spot);

/* What is being carried, or NULL. */
const struct entity *field_held(const struct field *field);

/* One is in the hand, or the player may yet pick one up. */
bool animals_may_be_carried(const struct field *field);

/* The animal that would be given the fruit in the hand, were it dropped at a point; or NULL. */
const struct entity *field_receiver(const struct field *field, struct point at);

/* Each gives NULL, or the reason why it cannot be done. */
const char *hand_grab(struct field *field, struct field_order order, int32_t tic);
const char *hand_drop(struct field *field, struct field_order order, int32_t tic);
const char *hand_turn(struct field *field, struct field_order order, int32_t tic);
const char *hand_take(struct field *field, struct field_order order, int32_t tic);
const char *hand_pet(struct field *field, struct field_order order, int32_t tic);
const char *hand_pet_animal(struct field *field, struct field_order order, int32_t tic);

/* Pairing one with itself ends its pairing. */
const char *hand_pair(struct field *field, struct field_order order, int32_t tic);

#endif
