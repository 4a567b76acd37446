/* A burrow's actors: keepers, weasels and blocks. */
#ifndef WEASELS_WORLDS_BURROW_STATE_MOVER_H
#define WEASELS_WORLDS_BURROW_STATE_MOVER_H

#include "sim/clock.h"
#include "sim/entity.h"
#include "worlds/common/direction.h"

enum mover_kind { MOVER_KEEPER, MOVER_WEASEL, MOVER_BLOCK, MOVER_ICE_BLOCK, MOVER_KIND_COUNT };

enum habit { HABIT_BOUNCER, HABIT_PUSHER, HABIT_GLIDER, HABIT_TANK, HABIT_CHASER, HABIT_COUNT };

extern const char *const habit_names[];

/* A chaser rests for the first half of each cycle of tics. */
enum { CHASE_CYCLE = 8 };

/* The last two are entered just before removal. Only keepers have the last. */
enum mover_state {
    MOVER_IDLE,
    MOVER_MOVING,
    MOVER_SLIDING,
    MOVER_DESTROYED,
    MOVER_EXITED,
    MOVER_STATE_COUNT
};

enum mover_cause {
    MOVER_CARRIES_ON = CAUSE_NONE,
    MOVER_STEPPED,
    MOVER_TURNED,
    MOVER_PUSHED,
    MOVER_SKIDDED,
    MOVER_SLID,
    MOVER_SLID_OFF,
    MOVER_BOUNCED,
    MOVER_BOUNCED_OFF,
    MOVER_STEERED,
    MOVER_STEERED_OFF,
    MOVER_ARRIVED,
    MOVER_BLOCKED,
    MOVER_PINNED,
    MOVER_GRIPPED,
    MOVER_CORNERED,
    MOVER_WAITS,
    MOVER_TELEPORTED,
    MOVER_DROWNED,
    MOVER_BURNED,
    MOVER_CAUGHT,
    MOVER_CRUSHED,
    MOVER_GOT_OUT,
    MOVER_CAUSE_COUNT,
};

/* Why a move is tried. It changes only the cause that is reported, and a block's head start. */
enum motive {
    MOTIVE_STEP,
    MOTIVE_TURN,
    MOTIVE_PUSH,
    MOTIVE_SLIDE,
    MOTIVE_REBOUND,
    MOTIVE_OVERRIDE,
    MOTIVE_COUNT,
};

/* In frames. */
enum { WALK_LENGTH = 12, SLIDE_LENGTH = 6 };

struct mover {
    struct entity entity;
    struct point cell; /* the one it occupies: during a move, the new one */
    enum direction facing;
    enum direction plan;
    enum motive motive;                 /* of the plan */
    int32_t length;                     /* of the move under way; 0 at rest */
    frame_count started_at, arrives_at; /* of that move, or the last one */
    enum habit habit;                   /* a weasel's */
    bool owes_slide;
    bool waiting;       /* on a teleport */
    bool momentum;      /* a keeper's */
    bool heeded_button; /* a tank's reverse mark is set while this differs from the world's */
};

/* Whom a tile lets in. */
enum admission {
    ADMITS_NONE = 0,
    ADMITS_KEEPERS = 1,
    ADMITS_BLOCKS = 2,
    ADMITS_WEASELS = 4,
    ADMITS_ALL = ADMITS_KEEPERS | ADMITS_BLOCKS | ADMITS_WEASELS,
};

struct mover_type {
    struct entity_type entity;
    enum admission admitted_as;
    bool has_facing, has_habit; /* its line in [objects] gives them */
};

/* The first member of each kind's row. */
extern const struct entity_type *const mover_types[MOVER_KIND_COUNT];

static inline const struct mover_type *mover_type(enum mover_kind kind)
{
    return (const struct mover_type *)mover_types[kind];
}

static inline bool mover_is_keeper(const struct mover *mover)
{
    return mover->entity.kind == MOVER_KEEPER;
}

static inline bool mover_is_weasel(const struct mover *mover)
{
    return mover->entity.kind == MOVER_WEASEL;
}

static inline enum admission mover_admitted_as(const struct mover *mover)
{
    return mover_type((enum mover_kind)mover->entity.kind)->admitted_as;
}

static inline bool mover_is_block(const struct mover *mover)
{
    return mover_admitted_as(mover) == ADMITS_BLOCKS;
}

static inline bool mover_is_at_rest(const struct mover *mover)
{
    return mover->length == 0;
}

/* Its moves start on .0 or .1, so it is never at rest when the others decide. */
static inline bool mover_is_off_beat(const struct mover *mover)
{
    return (!mover_is_at_rest(mover) || mover->owes_slide) &&
           clock_part(mover->started_at) != FRAME_THIRD;
}

#endif
