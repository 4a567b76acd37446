/* The kinds of terrain, and what never changes about each. */
#ifndef WEASELS_WORLDS_CC2_STATE_TERRAIN_H
#define WEASELS_WORLDS_CC2_STATE_TERRAIN_H

#include "worlds/cc2/state/actor.h"

/* The four forms of a corner, a swivel or a force floor are in clockwise order. */
enum cc2_terrain {
    CC2_FLOOR,
    CC2_LETTER,
    CC2_CUSTOM_FLOOR,
    CC2_WALL,
    CC2_STEEL_WALL,
    CC2_CUSTOM_WALL,
    CC2_INVISIBLE_WALL,
    CC2_HIDDEN_WALL,
    CC2_REAL_BLUE_WALL,
    CC2_FAKE_BLUE_WALL,
    CC2_REAL_GREEN_WALL,
    CC2_FAKE_GREEN_WALL,
    CC2_TOGGLE_WALL,
    CC2_TOGGLE_FLOOR,
    CC2_PURPLE_WALL,
    CC2_PURPLE_FLOOR,
    CC2_RECESSED_WALL,
    CC2_SWIVEL_UR,
    CC2_SWIVEL_DR,
    CC2_SWIVEL_DL,
    CC2_SWIVEL_UL,
    CC2_RED_DOOR,
    CC2_BLUE_DOOR,
    CC2_YELLOW_DOOR,
    CC2_GREEN_DOOR,
    CC2_SOCKET,
    CC2_EXIT,
    CC2_HINT,
    CC2_TOOL_THIEF,
    CC2_KEY_THIEF,
    CC2_MALE_ONLY,
    CC2_FEMALE_ONLY,
    CC2_DIRT,
    CC2_GRAVEL,
    CC2_WATER,
    CC2_TURTLE,
    CC2_FIRE,
    CC2_FLAME_JET_OFF,
    CC2_FLAME_JET_ON,
    CC2_SLIME,
    CC2_TRANSMOGRIFIER,
    CC2_ICE,
    CC2_ICE_UR,
    CC2_ICE_DR,
    CC2_ICE_DL,
    CC2_ICE_UL,
    CC2_FORCE_UP,
    CC2_FORCE_RIGHT,
    CC2_FORCE_DOWN,
    CC2_FORCE_LEFT,
    CC2_FORCE_RANDOM,
    CC2_BLUE_TELEPORT,
    CC2_RED_TELEPORT,
    CC2_GREEN_TELEPORT,
    CC2_YELLOW_TELEPORT,
    CC2_GREEN_BUTTON,
    CC2_BLUE_BUTTON,
    CC2_YELLOW_BUTTON,
    CC2_RED_BUTTON,
    CC2_BROWN_BUTTON,
    CC2_ORANGE_BUTTON,
    CC2_GRAY_BUTTON,
    CC2_PINK_BUTTON,
    CC2_BLACK_BUTTON,
    CC2_SWITCH_OFF,
    CC2_SWITCH_ON,
    CC2_TRAP_OPEN,
    CC2_TRAP_CLOSED,
    CC2_CLONE_MACHINE,
    CC2_RAILROAD,
    CC2_NOT_GATE,
    CC2_AND_GATE,
    CC2_OR_GATE,
    CC2_XOR_GATE,
    CC2_NAND_GATE,
    CC2_LATCH_GATE,
    CC2_MIRROR_LATCH_GATE,
    CC2_COUNTER_GATE,
    CC2_TERRAIN_COUNT,
};

enum cc2_footing { CC2_FIRM, CC2_ICY, CC2_FORCED, CC2_HARD_TELEPORT, CC2_SOFT_TELEPORT };

/* Which terminals a terrain has, and how they are joined inside its cell. */
enum cc2_wiring {
    CC2_UNWIRED,
    CC2_WIRES_MEET,  /* its tile's wires; four of them cross, and fewer join */
    CC2_WIRES_CROSS, /* its tile's wires; up with down, and left with right */
    CC2_WIRES_JOIN,  /* its tile's wires; all */
    CC2_WIRES_END,   /* its tile's wires; none */
    CC2_GATE,        /* its `sides`, turned as its tile faces; none */
    CC2_LISTENS,     /* each side that a wire or a gate comes to; none */
};

/* Reading order, from 0. */
typedef int32_t cell_index;
enum { NO_CELL = -1 };

/* All that the rules know of a terrain. Each function is optional. */
struct cc2_terrain_type {
    const char *name;
    cc2_kinds stops;     /* whatever they carry */
    cc2_kinds need_pass; /* it stops these unless they carry `pass` */
    enum cc2_footing footing;
    enum cc2_wiring wiring;
    direction_set sides;      /* a corner's or swivel's walls; the terminals of a gate facing up */
    enum direction arrow;     /* a fixed force floor's */
    enum cc2_terrain becomes; /* when one of the functions changes it */
    enum cc2_item pass;       /* the key or tool that lets an actor in, or keeps it safe */
    cc2_kinds spared;         /* those that come to no harm, or keep their key */

    /* Whether it stops an actor that comes toward `way` and whose kind it does not always stop. */
    bool (*also_stops)(const struct cc2 *cc2, const struct cc2_actor *actor, cell_index at,
                       enum direction way);
    /* The way that a test from this cell goes instead, or DIRECTION_NONE. Ghosts ignore it. */
    enum direction (*leads)(const struct cc2 *cc2, struct cc2_actor *actor, enum direction way);
    void (*on_bump)(struct cc2 *cc2, struct cc2_actor *actor, cell_index at);
    void (*on_arrival)(struct cc2 *cc2, struct cc2_actor *actor);
    void (*on_rest)(struct cc2 *cc2, struct cc2_actor *actor);
    /* The actor already has its new cell, and faces the way that it left. */
    void (*on_leave)(struct cc2 *cc2, struct cc2_actor *actor, cell_index left);
    /* From a gray button, or from a wire if `presser` is NULL. */
    void (*on_pulse)(struct cc2 *cc2, const struct cc2_actor *presser, cell_index at);
    /* The sides to which a source gives power in this pass. */
    direction_set (*gives)(struct cc2 *cc2, cell_index at);
};

extern const struct cc2_terrain_type cc2_terrain_types[CC2_TERRAIN_COUNT];

/* Whether its tile's `wires` mean anything. */
static inline bool cc2_terrain_takes_wires(enum cc2_terrain terrain)
{
    enum cc2_wiring wiring = cc2_terrain_types[terrain].wiring;
    return wiring >= CC2_WIRES_MEET && wiring <= CC2_WIRES_END;
}

static inline bool cc2_terrain_is_gate(enum cc2_terrain terrain)
{
    return cc2_terrain_types[terrain].wiring == CC2_GATE;
}

/* A teleport or a gate: what a teleport's search may stop at. */
static inline bool cc2_terrain_sends(enum cc2_terrain terrain)
{
    enum cc2_footing footing = cc2_terrain_types[terrain].footing;
    return footing == CC2_HARD_TELEPORT || footing == CC2_SOFT_TELEPORT ||
           cc2_terrain_is_gate(terrain);
}

static inline bool cc2_terrain_is_trap(enum cc2_terrain terrain)
{
    return terrain == CC2_TRAP_OPEN || terrain == CC2_TRAP_CLOSED;
}

static inline bool cc2_terrain_is_jet(enum cc2_terrain terrain)
{
    return terrain == CC2_FLAME_JET_OFF || terrain == CC2_FLAME_JET_ON;
}

static inline bool cc2_terrain_is_toggle(enum cc2_terrain terrain)
{
    return terrain == CC2_TOGGLE_WALL || terrain == CC2_TOGGLE_FLOOR;
}

#endif
