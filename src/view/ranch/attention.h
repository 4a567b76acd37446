/* What a triceratops has its eye on: the player's hand, or food. */
#ifndef WEASELS_VIEW_RANCH_ATTENTION_H
#define WEASELS_VIEW_RANCH_ATTENTION_H

#include "view/mesh/gait.h"
#include "worlds/field/state/field.h"

struct gaze {
    float ahead, up;  /* a direction from its head, each from -1 to 1 */
    float interest;   /* 0 if there is nothing to look at, and 1 if that is near */
    float craning;    /* from 0 to 1, as it is too far behind for the eyes alone */
    bool is_touching; /* it is the hand on its own body, which only the eyes follow */
    bool is_eager;    /* it is food that it wants */
};

/* NULL if the player holds none. */
const struct object *fruit_in_hand(const struct field *field);

/* `hand` is a point of the world, or NULL. */
struct gaze triceratops_gaze(const struct field *field, const struct triceratops *triceratops,
                             const struct point *hand);

/* Turns the eyes and the head. A shy one hardly moves its head. */
void posture_look(struct posture *posture, struct gaze gaze, enum temper temper);

#endif
