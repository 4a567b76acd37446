/* The byte that stands for each thing in a .c2m's map. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_CODES_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_CODES_H

#include "worlds/cc2/state/tile.h"

enum {
    C2M_NO_CODE = 0x00, /* of what only arises in play; in a map it is floor */
    C2M_THIN_WALL_DOWN = 0x1B,
    C2M_THIN_WALL_RIGHT = 0x1C,
    C2M_THIN_WALLS_DOWN_RIGHT = 0x1D,
    C2M_PLAIN_CLONE_MACHINE = 0x43,
    C2M_GATE = 0x5C, /* its modifier says which */
    C2M_THIN_WALLS = 0x6D,
    C2M_MODIFIER_1 = 0x76, /* these are followed by so many bytes */
    C2M_MODIFIER_2 = 0x77,
    C2M_MODIFIER_4 = 0x78,
    C2M_NO_SIGN = 0x7F,
};

/* Beside the sides that follow C2M_THIN_WALLS. */
enum { C2M_CANOPY_BIT = 0x10 };

extern const uint8_t c2m_actor_codes[CC2_KIND_COUNT];
extern const uint8_t c2m_item_codes[CC2_ITEM_COUNT];
extern const uint8_t c2m_terrain_codes[CC2_TERRAIN_COUNT];

#endif
