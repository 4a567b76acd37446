/* Players, monsters, blocks and wrecks. */
#ifndef WEASELS_WORLDS_CC2_STATE_ACTOR_H
#define WEASELS_WORLDS_CC2_STATE_ACTOR_H

#include "sim/clock.h"
#include "sim/entity.h"
#include "worlds/cc2/state/item.h"
#include "worlds/common/direction.h"

enum cc2_kind {
    CC2_CHIP,
    CC2_MELINDA,
    CC2_MIRROR_CHIP,
    CC2_MIRROR_MELINDA,
    CC2_DIRT_BLOCK,
    CC2_ICE_BLOCK,
    CC2_DIRECTIONAL_BLOCK,
    CC2_ANT,
    CC2_CENTIPEDE,
    CC2_GLIDER,
    CC2_FIREBALL,
    CC2_BALL,
    CC2_WALKER,
    CC2_BLOB,
    CC2_RED_TEETH,
    CC2_BLUE_TEETH,
    CC2_FLOOR_MIMIC,
    CC2_BLUE_TANK,
    CC2_YELLOW_TANK,
    CC2_ROVER,
    CC2_GHOST,
    CC2_ROLLING_BALL,
    CC2_LIT_DYNAMITE,
    CC2_SPLASH, /* the wrecks come last */
    CC2_EXPLOSION,
    CC2_KIND_COUNT,
};

#define CC2_KIND_BIT(kind) (1 << (kind))
#define CC2_ONLY(name) CC2_KIND_BIT(CC2_##name)
#define CC2_KINDS_FROM(first, last) (2 * CC2_ONLY(last) - CC2_ONLY(first))

/* The groups that the rules speak of, as cc2_kinds. */
enum {
    CC2_EVERYONE = CC2_KIND_BIT(CC2_KIND_COUNT) - 1,
    CC2_ALL_BUT_GHOSTS = CC2_EVERYONE & ~CC2_ONLY(GHOST),
    CC2_PLAYERS = CC2_ONLY(CHIP) | CC2_ONLY(MELINDA),
    CC2_MIRRORS = CC2_ONLY(MIRROR_CHIP) | CC2_ONLY(MIRROR_MELINDA),
    CC2_MALES = CC2_ONLY(CHIP) | CC2_ONLY(MIRROR_CHIP),
    CC2_FEMALES = CC2_ONLY(MELINDA) | CC2_ONLY(MIRROR_MELINDA),
    CC2_LIGHT_BLOCKS = CC2_ONLY(ICE_BLOCK) | CC2_ONLY(DIRECTIONAL_BLOCK),
    CC2_BLOCKS = CC2_ONLY(DIRT_BLOCK) | CC2_LIGHT_BLOCKS,
    CC2_COMMON_MONSTERS = CC2_KINDS_FROM(ANT, YELLOW_TANK),
    CC2_MONSTERS = CC2_KINDS_FROM(ANT, LIT_DYNAMITE) | CC2_MIRRORS,
    CC2_WRECKS = CC2_ONLY(SPLASH) | CC2_ONLY(EXPLOSION),
    CC2_SIMPLE = CC2_COMMON_MONSTERS | CC2_ONLY(DIRT_BLOCK) | CC2_ONLY(LIT_DYNAMITE),
    CC2_PUSHERS =
        CC2_PLAYERS | CC2_MIRRORS | CC2_LIGHT_BLOCKS | CC2_ONLY(ROVER) | CC2_ONLY(YELLOW_TANK),
    CC2_CAPTIVES = CC2_ALL_BUT_GHOSTS & ~CC2_PLAYERS, /* whom a trap holds */
    CC2_REVEALERS = CC2_PLAYERS | CC2_MIRRORS | CC2_LIGHT_BLOCKS | CC2_ONLY(ROLLING_BALL),
};

/* A slide that a player may override is soft. */
enum cc2_slide { CC2_NO_SLIDE, CC2_SOFT_SLIDE, CC2_HARD_SLIDE, CC2_SLIDE_COUNT };

enum { CC2_WALK_FRAMES = 12, CC2_WRECK_FRAMES = 16, CC2_FUSE_FRAMES = 256, CC2_ROVER_PHASES = 8 };

/* What a kind remembers. A clone has a copy, and a change of kind keeps all of it. */
struct cc2_memory {
    direction_set arrows;     /* a directional block's */
    enum direction order;     /* a tank's */
    int32_t phase;            /* a rover's; see cc2_rover_kind */
    int32_t countdown;        /* a rover's count, a fuse, or a wreck's timer */
    bool reverse;             /* a tank's */
    bool momentum, straining; /* a player's */
};

struct cc2_actor {
    struct entity entity;
    int32_t at;            /* the index of its cell: during a move, the new one */
    int32_t length, steps; /* of its move, and those still to go; both 0 at rest */
    enum direction facing, plan, shove;
    enum cc2_slide slide;
    frame_count state_began_at;
    struct cc2_memory memory;
    struct cc2_inventory inventory;
    bool committed, held, blocked, towed, angler;
    bool being_pushed; /* only while that push is worked out */
};

/* All that the rules know of a kind, but for the groups that it is in. */
struct cc2_actor_type {
    struct entity_type entity;
    int32_t move_frames;
    int32_t first_countdown;
    enum cc2_kind transmogrified;
    /* A monster's choice on a .2 frame, when it is free to make one; or NULL. */
    void (*choose)(struct cc2 *cc2, struct cc2_actor *actor, const struct cc2_actor_type *type);
    enum turn turns[DIRECTION_COUNT]; /* those that it goes through, for a kind that has a list */
    int32_t turn_count;
    cc2_kinds chases; /* the players that it chases, or mirrors; a chaser flees from others */
    int32_t period;   /* a chaser moves in the last four tics of each */
};

/* The first member of each kind's row. */
extern const struct entity_type *const cc2_actor_types[CC2_KIND_COUNT];

static inline const struct cc2_actor_type *cc2_actor_type(enum cc2_kind kind)
{
    return (const struct cc2_actor_type *)cc2_actor_types[kind];
}

static inline enum cc2_kind cc2_kind_of(const struct cc2_actor *actor)
{
    return (enum cc2_kind)actor->entity.kind;
}

static inline bool cc2_kinds_have(cc2_kinds kinds, enum cc2_kind kind)
{
    return kinds >> kind & 1;
}

static inline bool cc2_is(const struct cc2_actor *actor, cc2_kinds kinds)
{
    return cc2_kinds_have(kinds, cc2_kind_of(actor));
}

static inline bool cc2_is_wreck(const struct cc2_actor *actor)
{
    return actor->entity.kind >= CC2_SPLASH;
}

static inline bool cc2_carries(const struct cc2_actor *actor, enum cc2_item item)
{
    return cc2_inventory_has(&actor->inventory, item);
}

static inline bool cc2_has_move(const struct cc2_actor *actor)
{
    return actor->length > 0;
}

/* The kind that a rover decides as, in its present phase. */
enum cc2_kind cc2_rover_kind(const struct cc2_actor *rover);

#endif
