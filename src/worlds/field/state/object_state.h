/* Everything in a field that is not an actor: doors, tools, trees, fruit and eggs. */
#ifndef WEASELS_WORLDS_FIELD_STATE_OBJECT_STATE_H
#define WEASELS_WORLDS_FIELD_STATE_OBJECT_STATE_H

#include "worlds/field/level/lineage.h"
#include "worlds/field/state/actor.h"

enum object_state {
    OBJECT_RESTING,
    OBJECT_FALLING,
    OBJECT_HELD,
    OBJECT_TOSSED,
    OBJECT_HANGING,
    OBJECT_STATE_COUNT
};

enum object_cause {
    OBJECT_CARRIES_ON,
    OBJECT_LOST_GROUND,
    OBJECT_LANDED,
    OBJECT_WAS_GRABBED,
    OBJECT_WAS_DROPPED,
    OBJECT_WAS_SPAT_OUT,
    OBJECT_CAUSE_COUNT,
};

enum {
    NOZZLE_REACH = 25, /* from a fan or flamethrower to the middle of its stream */
    MUZZLE_HEIGHT = 4, /* of a cannon */
    TREE_SPREAD = 12,  /* how far to each side a tree's fruit falls */
    TREE_CROWN = 22,   /* and from what height */
    FRUIT_MEMORY = 8,  /* after this many have spat a piece out, no other tries it either */
};

/* A pellet is part of its cannon, which fires the next only after this one is spent. */
struct pellet {
    fixed x, y;
    fixed dx, dy; /* one pixel's worth */
    bool flying;
};

struct fruit {
    enum fruit_kind kind;
    int32_t tree;                   /* the id of the tree that it lies under, until it is moved */
    int32_t tried_by[FRUIT_MEMORY]; /* actors' ids, latest first */
    int32_t toss_left;              /* pixels that it has yet to fly sideways */
    int32_t owner;                  /* the id of the animal that it was given to, or NOBODY */
    int32_t rots_in;                /* tics, once it has been refused; otherwise 0 */
};

struct tree {
    enum fruit_kind kind;
    int32_t ripe_in; /* tics */
};

struct object {
    struct entity entity;
    struct point at; /* the middle of its bottom row */
    int32_t dir;
    int32_t fall_speed; /* negative while tossed upward */
    int32_t age;        /* tics that it has been at work */
    int32_t name;       /* indexes the level's names, or is UNNAMED */
    bool off;           /* a scene has switched it off */
    bool anchored;      /* the level marks it `fixed` */
    bool bought;        /* the player placed it */
    union {
        int32_t explodes_at; /* dynamite: a tic, or 0 while unlit */
        int32_t gnawed;      /* a fence: tics, summed over the weasels */
        struct pellet pellet;
        struct fruit fruit; /* its `kind` is a tree's too */
        struct tree tree;
        struct lineage egg;
    };
};

static inline enum field_kind object_kind(const struct object *object)
{
    return (enum field_kind)object->entity.kind;
}

/* Neither removed nor in the player's hand. */
static inline bool object_is_about(const struct object *object)
{
    return !object->entity.removed && object->entity.state != OBJECT_HELD;
}

static inline bool object_is_at_work(const struct object *object)
{
    return object_is_about(object) && !object->off;
}

enum { FLAME_HEIGHT = 6, FLAME_HALF_HEIGHT = 8 };

static inline struct point flame_middle(const struct object *thrower)
{
    return (struct point){thrower->at.x + NOZZLE_REACH * thrower->dir,
                          thrower->at.y - FLAME_HEIGHT};
}

#endif
