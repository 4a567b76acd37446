/* The cat, and the dot of light that it hunts. Its timer counts frames. */
#ifndef WEASELS_WORLDS_FIELD_STATE_CAT_STATE_H
#define WEASELS_WORLDS_FIELD_STATE_CAT_STATE_H

#include "sim/clock.h"
#include "worlds/field/state/actor.h"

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
    CAT_CAUSE_COUNT,
};

struct cat {
    struct actor actor;
    struct point home;
    struct point target; /* of its leap */
    int32_t shimmy;      /* frames that this pounce's shimmy lasts; 0 between pounces */
    struct flight flight;
    bool walking; /* it moved on its last frame of chasing */
    bool sulking; /* it is cooling because it got wet */
};

struct dot {
    struct point at;
    frame_count moved_at;
    bool on;
};

static inline enum cat_state cat_state(const struct cat *cat)
{
    return (enum cat_state)cat->actor.entity.state;
}

static inline struct point cat_centre(const struct cat *cat)
{
    struct point at = actor_at(&cat->actor);
    return (struct point){at.x, at.y - CAT_CENTRE};
}

#endif
