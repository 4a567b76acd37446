/* The kinds of tile, and what never changes about each. */
#ifndef WEASELS_WORLDS_BURROW_STATE_TILE_H
#define WEASELS_WORLDS_BURROW_STATE_TILE_H

#include "worlds/burrow/state/mover.h"
#include "worlds/common/direction.h"

enum tile {
    TILE_FLOOR,
    TILE_WALL,
    TILE_WATER,
    TILE_FIRE,
    TILE_DIRT,
    TILE_EGG,
    TILE_GATE,
    TILE_EXIT,
    TILE_BONUS,
    TILE_PENALTY,
    TILE_EXIT_PENALTY,
    TILE_BLUE_REAL,
    TILE_BLUE_FAKE,
    TILE_TURTLE,
    TILE_ICE,
    TILE_ICE_UL,
    TILE_ICE_UR,
    TILE_ICE_DL,
    TILE_ICE_DR,
    TILE_FORCE_UP,
    TILE_FORCE_RIGHT,
    TILE_FORCE_DOWN,
    TILE_FORCE_LEFT,
    TILE_TELEPORT,
    TILE_BLUE_BUTTON,
    TILE_PLATE,
    TILE_SWITCH_OFF,
    TILE_SWITCH_ON,
    TILE_DOOR_OPEN,
    TILE_DOOR_CLOSED,
    TILE_DEN,
    TILE_COUNT,
};

enum footing { FOOTING_FIRM, FOOTING_ICE, FOOTING_FORCE };

enum wiring { WIRING_NONE, WIRING_SOURCE, WIRING_TARGET };

struct burrow;

/* All that the rules know of a tile. Each function is optional. */
struct tile_type {
    const char *name;
    char letter; /* in a map's rows */
    enum admission admits;
    bool shut_by_eggs; /* it admits nobody while an egg is left */
    enum footing footing;
    direction_set walled; /* an ice corner's two sides */
    enum direction arrow; /* a force floor's */
    enum wiring wiring;
    enum tile becomes; /* when one of the functions changes it */

    /* Gives the cause to report; without one, the mover has simply arrived. */
    enum mover_cause (*on_arrival)(struct burrow *burrow, struct mover *mover);
    void (*on_leaving)(struct burrow *burrow, const struct mover *mover, struct point cell);
    /* A keeper has tested toward it. */
    void (*on_bump)(struct burrow *burrow, const struct mover *keeper, struct point cell);
    /* For a wire's target, when its power comes or goes. */
    void (*on_power)(struct burrow *burrow, struct point cell, bool powered);
    /* For a wire's source. */
    bool (*is_on)(const struct burrow *burrow, struct point cell);
};

extern const struct tile_type tile_types[TILE_COUNT];

/* TILE_COUNT if no tile has that letter. */
enum tile tile_from_letter(uint32_t letter);

#endif
