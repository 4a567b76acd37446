/* The kinds of tile, and what never changes about each. */
#ifndef WEASELS_WORLDS_BURROW_LEVEL_TILE_H
#define WEASELS_WORLDS_BURROW_LEVEL_TILE_H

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
    TILE_FORCE_UP, /* the force floors are in the order of enum way */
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

enum admission {
    ADMITS_NONE = 0,
    ADMITS_KEEPERS = 1,
    ADMITS_BLOCKS = 2,
    ADMITS_WEASELS = 4,
    ADMITS_ALL = ADMITS_KEEPERS | ADMITS_BLOCKS | ADMITS_WEASELS,
};

enum footing { FOOTING_FIRM, FOOTING_ICE, FOOTING_FORCE };

enum wiring { WIRING_NONE, WIRING_SOURCE, WIRING_TARGET };

struct tile_type {
    const char *name;
    char letter; /* in a map's rows */
    enum admission admits;
    enum footing footing;
    direction_set walled; /* an ice corner's two sides */
    enum wiring wiring;
};

extern const struct tile_type tile_types[TILE_COUNT];

/* TILE_COUNT if no tile has that letter. */
enum tile tile_from_letter(uint32_t letter);

static inline enum direction tile_arrow(enum tile force_floor)
{
    return (enum direction)(force_floor - TILE_FORCE_UP);
}

static inline enum tile tile_with_arrow(enum direction arrow)
{
    return (enum tile)(TILE_FORCE_UP + arrow);
}

#endif
