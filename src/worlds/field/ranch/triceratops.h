/* The triceratops. Its timer counts tics. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_TRICERATOPS_H
#define WEASELS_WORLDS_FIELD_RANCH_TRICERATOPS_H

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
};

/* Both index the level's variants. An unknown ancestor has NO_VARIANT. */
struct kin {
    int32_t name, variant;
};

/* The animal itself, its parents and its grandparents: the parents of [n] are [2n+1], [2n+2]. */
enum { LINEAGE_SIZE = 7 };

struct lineage {
    struct kin kin[LINEAGE_SIZE];
};

/* Of an animal with no known parents, and no name yet. */
struct lineage lineage_of_founder(int32_t variant);

/* What stays with an animal from one run to the next. Durations are in tics. */
struct condition {
    int32_t lunches;
    int32_t hunger;  /* since its last lunch */
    int32_t neglect; /* since its last lunch or petting */
    int32_t youth;   /* until it is full grown */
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
    int32_t rest_timer;               /* tics until it next rests, or ends its rest */
    int32_t partner;            /* an actor's id, while courting or running */
    int32_t meal;               /* the enum fruit_kind in its mouth, while eating or spitting */
    int32_t petted_at;          /* a tic */
    struct point stood;         /* where it last stood */
    struct point zone;          /* the middle of its zone, if `zoned` */
    struct barrier barriers[2]; /* to its left and right */
    int32_t aloof_until;        /* the tic until which it ignores other floors */
    bool zoned;
    bool resting;
};

enum { STRIDE_WRAP = 960, TURN_TICS = 5 };

extern const struct machine triceratops_machine;
extern const struct attribute triceratops_attributes[];

static inline enum triceratops_state triceratops_state(const struct triceratops *triceratops)
{
    return (enum triceratops_state)triceratops->actor.entity.state;
}

static inline int32_t triceratops_variant(const struct triceratops *triceratops)
{
    return triceratops->lineage.kin[0].variant;
}

bool triceratops_is_full(const struct field *field, const struct triceratops *triceratops);
bool triceratops_is_sad(const struct field *field, const struct triceratops *triceratops);

/* Tics until it starves, or -1 in a level where none do. */
int32_t triceratops_tics_to_starve(const struct field *field,
                                   const struct triceratops *triceratops);

/* The field has room for it. A name of -1 has one chosen. */
struct triceratops *triceratops_create(struct field *field, struct point at, int32_t dir,
                                       const struct lineage *lineage, struct condition condition);
void triceratops_take_turn(struct field *field, struct triceratops *triceratops);

/* Follows the machine's edge, if there is one, and does what the new state begins with. */
bool triceratops_cause(struct field *field, struct triceratops *triceratops,
                       enum triceratops_cause cause);

/* Makes every triceratops whose body is in the box run away from `source`. */
void triceratops_startle(struct field *field, struct box box, struct point source);

/* Finds where it could be set down at or a little above a point. */
bool triceratops_fits(const struct field *field, const struct triceratops *triceratops,
                      struct point *at);
void triceratops_set_down(struct field *field, struct triceratops *triceratops, struct point at);
void triceratops_pet(struct triceratops *triceratops, int32_t tic);

#endif
