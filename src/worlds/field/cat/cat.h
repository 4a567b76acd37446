/* The cat, which hunts the player's dot of light. Its timer counts frames. */
#ifndef WEASELS_WORLDS_FIELD_CAT_CAT_H
#define WEASELS_WORLDS_FIELD_CAT_CAT_H

#include "worlds/field/state/actor.h"
#include "sim/clock.h"

enum { CAT_WIDTH = 13, CAT_HEIGHT = 8, CAT_CENTRE = 4 };

enum cat_state {
    CAT_SITTING,
    CAT_CHASING,
    CAT_SHIMMYING,
    CAT_LEAPING,
    CAT_FALLING,
    CAT_COOLING,
    CAT_ACTING,
    CAT_STATE_COUNT,
};

enum cat_cause {
    CAT_CARRIES_ON,
    CAT_SAW_DOT,
    CAT_LOST_DOT,
    CAT_CAME_IN_RANGE,
    CAT_GOT_BORED,
    CAT_DOT_TOO_FAR,
    CAT_DOT_TOO_NEAR,
    CAT_POUNCED,
    CAT_LEAP_ENDED,
    CAT_LOST_GROUND,
    CAT_LANDED,
    CAT_GOT_WET,
    CAT_COOLED,
    CAT_WAS_CAST,
    CAT_WAS_FREED,
};

struct cat {
    struct actor actor;
    struct point home;
    struct point target; /* of its leap */
    int32_t shimmy;      /* frames that this pounce's shimmy lasts; 0 until drawn */
    struct flight flight;
    bool walking; /* it moved on its last frame of chasing */
    bool sulking; /* it is cooling because it got wet */
};

struct dot {
    struct point at;
    frame_count moved_at;
    bool on;
};

extern const struct machine cat_machine;
extern const struct attribute cat_attributes[];

static inline enum cat_state cat_state(const struct cat *cat)
{
    return (enum cat_state)cat->actor.entity.state;
}

static inline struct point cat_centre(const struct cat *cat)
{
    struct point at = actor_at(&cat->actor);
    return (struct point){at.x, at.y - CAT_CENTRE};
}

void cat_create(struct field *field, struct point at, int32_t dir);
void cat_take_turn(struct field *field, struct cat *cat);

/* Follows the machine's edge, if there is one, and does what the new state begins with. */
bool cat_cause(struct field *field, struct cat *cat, enum cat_cause cause);

/* One frame of a leap. */
enum cat_cause cat_leap(struct field *field, struct cat *cat);

bool dot_is_lively(const struct field *field);

#endif
