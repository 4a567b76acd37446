#include "worlds/burrow/level/tile.h"

#define CORNER(side, other_side) FOOTING_ICE, .walled = DIRECTION_BIT(side) | DIRECTION_BIT(other_side)

const struct tile_type tile_types[TILE_COUNT] = {
    [TILE_FLOOR] = {"floor", '.', .admits = ADMITS_ALL},
    [TILE_WALL] = {"wall", '#', .admits = ADMITS_NONE},
    [TILE_WATER] = {"water", '~', .admits = ADMITS_ALL},
    [TILE_FIRE] = {"fire", '*', .admits = ADMITS_KEEPERS | ADMITS_BLOCKS},
    [TILE_DIRT] = {"dirt", ',', .admits = ADMITS_KEEPERS},
    [TILE_EGG] = {"egg", 'o', .admits = ADMITS_KEEPERS},
    [TILE_GATE] = {"gate", 'G', .admits = ADMITS_KEEPERS},
    [TILE_EXIT] = {"exit", 'E', .admits = ADMITS_KEEPERS},
    [TILE_BONUS] = {"bonus", '+', .admits = ADMITS_KEEPERS},
    [TILE_PENALTY] = {"penalty", '-', .admits = ADMITS_KEEPERS},
    [TILE_EXIT_PENALTY] = {"exit_penalty", 'X', .admits = ADMITS_KEEPERS},
    [TILE_BLUE_REAL] = {"blue_real", 'B', .admits = ADMITS_NONE},
    [TILE_BLUE_FAKE] = {"blue_fake", 'b', .admits = ADMITS_NONE},
    [TILE_TURTLE] = {"turtle", 't', .admits = ADMITS_ALL},
    [TILE_ICE] = {"ice", '_', ADMITS_ALL, .footing = FOOTING_ICE},
    [TILE_ICE_UL] = {"ice_ul", 'F', ADMITS_ALL, CORNER(DIRECTION_UP, DIRECTION_LEFT)},
    [TILE_ICE_UR] = {"ice_ur", '7', ADMITS_ALL, CORNER(DIRECTION_UP, DIRECTION_RIGHT)},
    [TILE_ICE_DL] = {"ice_dl", 'L', ADMITS_ALL, CORNER(DIRECTION_DOWN, DIRECTION_LEFT)},
    [TILE_ICE_DR] = {"ice_dr", 'J', ADMITS_ALL, CORNER(DIRECTION_DOWN, DIRECTION_RIGHT)},
    [TILE_FORCE_UP] = {"force_up", '^', ADMITS_ALL, FOOTING_FORCE, .wiring = WIRING_TARGET},
    [TILE_FORCE_RIGHT] = {"force_right", '>', ADMITS_ALL, FOOTING_FORCE, .wiring = WIRING_TARGET},
    [TILE_FORCE_DOWN] = {"force_down", 'v', ADMITS_ALL, FOOTING_FORCE, .wiring = WIRING_TARGET},
    [TILE_FORCE_LEFT] = {"force_left", '<', ADMITS_ALL, FOOTING_FORCE, .wiring = WIRING_TARGET},
    [TILE_TELEPORT] = {"teleport", 'T', .admits = ADMITS_ALL},
    [TILE_BLUE_BUTTON] = {"blue_button", 'u', .admits = ADMITS_ALL},
    [TILE_PLATE] = {"plate", 'p', ADMITS_ALL, .wiring = WIRING_SOURCE},
    [TILE_SWITCH_OFF] = {"switch_off", 's', ADMITS_ALL, .wiring = WIRING_SOURCE},
    [TILE_SWITCH_ON] = {"switch_on", 'S', ADMITS_ALL, .wiring = WIRING_SOURCE},
    [TILE_DOOR_OPEN] = {"door_open", 'd', ADMITS_ALL, .wiring = WIRING_TARGET},
    [TILE_DOOR_CLOSED] = {"door_closed", 'D', ADMITS_NONE, .wiring = WIRING_TARGET},
    [TILE_DEN] = {"den", 'n', ADMITS_ALL, .wiring = WIRING_TARGET},
};

enum tile tile_from_letter(uint32_t letter)
{
    enum tile tile = TILE_FLOOR;
    while (tile < TILE_COUNT && (uint8_t)tile_types[tile].letter != letter)
        tile++;
    return tile;
}
