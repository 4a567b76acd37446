/* What weasels, cats and triceratops have in common. */
#ifndef WEASELS_WORLDS_FIELD_STATE_ACTOR_H
#define WEASELS_WORLDS_FIELD_STATE_ACTOR_H

#include "base/geometry.h"
#include "sim/entity.h"
#include "sim/fixed.h"
#include "worlds/field/level/facing.h"
#include "worlds/field/level/placement.h"

enum { LONG_AGO = -100000 }; /* the tic of what has not happened */

struct actor {
    struct entity entity;
    fixed x, y; /* the middle of its bottom row */
    int32_t dir;
    int32_t cast_in;   /* the id of the scene player that last cast it */
    int32_t name;      /* indexes the level's names, or is UNNAMED */
    uint32_t in_areas; /* a bit for each repeating area that has seen it enter, and not leave */
};

/* One of the level's names, for an attribute's `name_of`. */
const char *given_name(const struct sim *sim, int32_t name);

#define NAMED_ATTRIBUTE(type)                                                                      \
    ATTRIBUTE("named", type, name, FORM_NAME, .name_of = given_name, .listed = true, .sparse = true)

/* Speeds in the air, in pixels a tic. */
struct flight {
    fixed vx, vy;
};

#define ACTOR_ATTRIBUTES(state_names, turn)                                                        \
    ENTITY_ATTRIBUTES(state_names, true, turn),                                                    \
        ATTRIBUTE("x", struct actor, x, FORM_POSITION, .traced = true, .measure = IN_PIXELS),      \
        ATTRIBUTE("y", struct actor, y, FORM_POSITION, .traced = true, .measure = IN_PIXELS),      \
        ATTRIBUTE("dir", struct actor, dir, FORM_NAME, .traced = true, .name_of = facing_name),    \
        ATTRIBUTE("cast_in", struct actor, cast_in, FORM_NUMBER, BLANK_AT(NOBODY)),                \
        NAMED_ATTRIBUTE(struct actor),                                                             \
        ATTRIBUTE("in_areas", struct actor, in_areas, FORM_NUMBER, BLANK_AT(0))

static inline struct point actor_at(const struct actor *actor)
{
    return (struct point){fixed_floor(actor->x), fixed_floor(actor->y)};
}

static inline void actor_put(struct actor *actor, struct point at)
{
    actor->x = fixed_from(at.x);
    actor->y = fixed_from(at.y);
}

static inline struct actor actor_make(enum field_kind kind, struct point at, int32_t dir)
{
    return (struct actor){
        {.kind = (int32_t)kind}, fixed_from(at.x), fixed_from(at.y), dir, .cast_in = NOBODY};
}

/* A box of odd width that stands on `at`. */
static inline struct box box_standing(struct point at, int32_t width, int32_t height)
{
    return (struct box){at.x - width / 2, at.y - height + 1, width, height};
}

/* Stops far outside any level, so that no tuning can overflow a position. */
void actor_move(struct actor *actor, fixed dx, fixed dy);

struct box actor_body(const struct actor *actor);

#endif
