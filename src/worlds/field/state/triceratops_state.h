/* A triceratops. Its timer counts tics. */
#ifndef WEASELS_WORLDS_FIELD_STATE_TRICERATOPS_STATE_H
#define WEASELS_WORLDS_FIELD_STATE_TRICERATOPS_STATE_H

#include "worlds/field/level/lineage.h"
#include "worlds/field/state/actor.h"

/* It is drawn about 32 by 18, but its snout and tail may overhang scenery. */
enum { TRICERATOPS_WIDTH = 25, TRICERATOPS_HEIGHT = 16, TRICERATOPS_MOUTH = 14 };

enum triceratops_state {
    TRICERATOPS_ROAMING,
    TRICERATOPS_EATING,
    TRICERATOPS_SPITTING,
    TRICERATOPS_COURTING,
    TRICERATOPS_RUNNING,
    TRICERATOPS_FLEEING,
    TRICERATOPS_CARRIED,
    TRICERATOPS_DYING,
    TRICERATOPS_ACTING,
    TRICERATOPS_STABLED,
    TRICERATOPS_STATE_COUNT,
};

enum triceratops_cause {
    TRICERATOPS_CARRIES_ON,
    TRICERATOPS_TURNED_BACK,
    TRICERATOPS_FOUND_LUNCH,
    TRICERATOPS_FOUND_WRONG_FRUIT,
    TRICERATOPS_FINISHED,
    TRICERATOPS_SAW_MATE,
    TRICERATOPS_LOST_MATE,
    TRICERATOPS_MET_MATE,
    TRICERATOPS_LEFT_EGG,
    TRICERATOPS_WAS_STARTLED,
    TRICERATOPS_WAS_GRABBED,
    TRICERATOPS_WAS_DROPPED,
    TRICERATOPS_STARVED,
    TRICERATOPS_WAS_KILLED,
    TRICERATOPS_WAS_CAST,
    TRICERATOPS_WAS_FREED,
    TRICERATOPS_WAS_STABLED,
    TRICERATOPS_WAS_FETCHED,
    TRICERATOPS_CAUSE_COUNT,
};

/* Where the scenery last stopped it. It wants nothing beyond, until it forgets. */
struct barrier {
    int32_t x;
    int32_t until; /* a tic */
};

struct triceratops {
    struct actor actor;
    struct lineage lineage;
    struct condition condition;
    fixed speed;     /* how far it walked on its last tic */
    fixed stride;    /* how far it has walked, modulo STRIDE_WRAP: the gait follows this */
    int32_t heading; /* swings after `dir`, a step a tic, from -TURN_TICS to TURN_TICS */
    struct flight flight;
    int32_t rest_timer;   /* tics until it next rests, or ends its rest */
    int32_t partner;      /* an actor's id, while courting or running */
    int32_t betrothed;    /* the id of the one that the player has paired it with, or NOBODY */
    enum fruit_kind meal; /* in its mouth, while eating or spitting */
    int32_t petted_at;    /* a tic */
    struct point stood;   /* where it last stood */
    struct point zone;    /* the middle of its zone, if `zoned` */
    struct barrier left_barrier, right_barrier;
    int32_t aloof_until; /* the tic until which it ignores other floors */
    bool zoned;
    bool resting;
};

enum { STRIDE_WRAP = 960, TURN_TICS = 5 };

static inline enum triceratops_state triceratops_state(const struct triceratops *triceratops)
{
    return (enum triceratops_state)triceratops->actor.entity.state;
}

/* It is then far outside the level, and only grows. */
static inline bool triceratops_is_stabled(const struct triceratops *triceratops)
{
    return triceratops_state(triceratops) == TRICERATOPS_STABLED;
}

static inline int32_t triceratops_variant(const struct triceratops *triceratops)
{
    return triceratops->lineage.kin[KIN_SELF].variant;
}

#endif
