/* Everything in a field that is not an actor: doors, tools, trees, fruit and eggs. */
#ifndef WEASELS_WORLDS_FIELD_PHYSICS_OBJECT_H
#define WEASELS_WORLDS_FIELD_PHYSICS_OBJECT_H

#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/level/variants.h"

enum object_state { OBJECT_RESTING, OBJECT_FALLING, OBJECT_HELD, OBJECT_TOSSED };

enum object_cause {
    OBJECT_CARRIES_ON,
    OBJECT_LOST_GROUND,
    OBJECT_LANDED,
    OBJECT_WAS_GRABBED,
    OBJECT_WAS_DROPPED,
    OBJECT_WAS_SPAT_OUT,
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
    bool anchored;      /* the level marks it `fixed` */
    bool bought;        /* the player placed it */
    union {
        int32_t explodes_at; /* dynamite: a tic, or 0 while unlit */
        struct pellet pellet;
        struct fruit fruit; /* its `kind` is a tree's too */
        struct tree tree;
        struct lineage egg;
    };
};

/* How each kind of object is built and handled. */
struct object_rules {
    int32_t width, height;
    bool falls;
    bool movable; /* by `grab`; a tool that is can be turned and taken back too */
    void (*work)(struct field *field, struct object *object);
};

extern const struct machine object_machine;
extern const struct attribute object_attributes[], dynamite_attributes[], cannon_attributes[],
    tree_attributes[], fruit_attributes[], egg_attributes[];

const struct object_rules *object_rules(enum field_kind kind);

static inline enum field_kind object_kind(const struct object *object)
{
    return (enum field_kind)object->entity.kind;
}

/* To a weasel an egg is an exit. */
static inline bool object_is_exit(const struct object *object)
{
    return object_kind(object) == KIND_EXIT || object_kind(object) == KIND_EGG;
}

/* Neither removed nor in the player's hand. */
static inline bool object_is_at_work(const struct object *object)
{
    return !object->entity.removed && object->entity.state != OBJECT_HELD;
}

struct box object_body(const struct object *object);

/* Where a weasel's feet must be for the object to act on it; empty if that has no meaning. For a
 * mine or a cannon it is the box around a circle, and for dynamite the one around its crater. */
struct box object_reach(const struct field *field, const struct object *object);

/* Where it would come to rest from where it is now; at or below the water if it would be lost. */
struct point object_landing(const struct field *field, const struct object *object);

/* A new object of a kind, not yet in any field. */
struct object object_make(enum field_kind kind, struct point at, int32_t dir);
struct object *object_add(struct field *field, const struct object *object);
void object_take_turn(struct field *field, struct object *object);

#endif
