/* The objects' tables: the state machine that they share, and each kind's attributes. */
#include "base/array.h"
#include "worlds/field/state/lineage_attributes.h"
#include "worlds/field/physics/object.h"

static const char *const states[] = {"resting", "falling", "held", "tossed", NULL};

static const struct cause causes[] = {
    [OBJECT_LOST_GROUND] = {"no-ground", "there was no ground under it"},
    [OBJECT_LANDED] = {"landed", "it landed"},
    [OBJECT_WAS_GRABBED] = {"grabbed", "the player picked it up"},
    [OBJECT_WAS_DROPPED] = {"dropped", "the player put it down"},
    [OBJECT_WAS_SPAT_OUT] = {"spat-out", "a triceratops spat it out"},
};

#define IN(state) STATE_BIT(OBJECT_##state)

static const struct edge edges[] = {
    {IN(RESTING), OBJECT_LOST_GROUND, OBJECT_FALLING},
    {IN(FALLING) | IN(TOSSED), OBJECT_LANDED, OBJECT_RESTING},
    {IN(RESTING) | IN(FALLING) | IN(TOSSED), OBJECT_WAS_GRABBED, OBJECT_HELD},
    {IN(HELD), OBJECT_WAS_DROPPED, OBJECT_RESTING},
    {IN(RESTING), OBJECT_WAS_SPAT_OUT, OBJECT_TOSSED},
};

const struct machine object_machine = {states, causes, edges, COUNT_OF(edges)};

#define OF(name, member, ...) ATTRIBUTE(name, struct object, member, __VA_ARGS__)

#define OBJECT_ATTRIBUTES                                                                          \
    ENTITY_ATTRIBUTES(states, false), OF("x", at.x, FORM_NUMBER, .traced = true),                  \
        OF("y", at.y, FORM_NUMBER, .traced = true),                                                \
        OF("dir", dir, FORM_NAME, .name_of = facing_name),                                         \
        OF("fall_speed", fall_speed, FORM_NUMBER), OF("age", age, FORM_NUMBER),                    \
        OF("fixed", anchored, FORM_FLAG), OF("placed", bought, FORM_FLAG)

const struct attribute object_attributes[] = {OBJECT_ATTRIBUTES, {0}};

const struct attribute dynamite_attributes[] = {
    OBJECT_ATTRIBUTES,
    OF("explodes_at", explodes_at, FORM_NUMBER),
    {0},
};

const struct attribute cannon_attributes[] = {
    OBJECT_ATTRIBUTES,
    OF("pellet", pellet.flying, FORM_FLAG),
    OF("pellet_x", pellet.x, FORM_POSITION),
    OF("pellet_y", pellet.y, FORM_POSITION),
    OF("pellet_dx", pellet.dx, FORM_FRACTION),
    OF("pellet_dy", pellet.dy, FORM_FRACTION),
    {0},
};

const struct attribute tree_attributes[] = {
    OBJECT_ATTRIBUTES,
    OF("fruit", tree.kind, FORM_NAME, .names = fruit_names),
    OF("ripe_in", tree.ripe_in, FORM_NUMBER),
    {0},
};

#define TRIED_BY(n) OF("tried_by_" #n, fruit.tried_by[n], FORM_NUMBER)

const struct attribute fruit_attributes[] = {
    OBJECT_ATTRIBUTES,
    OF("fruit", fruit.kind, FORM_NAME, .names = fruit_names),
    OF("tree", fruit.tree, FORM_NUMBER),
    OF("toss_left", fruit.toss_left, FORM_NUMBER),
    TRIED_BY(0),
    TRIED_BY(1),
    TRIED_BY(2),
    TRIED_BY(3),
    TRIED_BY(4),
    TRIED_BY(5),
    TRIED_BY(6),
    TRIED_BY(7),
    {0},
};

const struct attribute egg_attributes[] = {
    OBJECT_ATTRIBUTES,
    OF("variant", egg.kin[0].variant, FORM_NAME, .name_of = variant_name),
    OF("name", egg.kin[0].name, FORM_NAME, .name_of = pet_name),
    ANCESTOR_ATTRIBUTES(struct object, egg),
    {0},
};
