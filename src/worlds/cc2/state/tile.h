/* The layers of one cell, but for its actors. */
#ifndef WEASELS_WORLDS_CC2_STATE_TILE_H
#define WEASELS_WORLDS_CC2_STATE_TILE_H

#include "worlds/cc2/state/terrain.h"

enum cc2_track {
    CC2_TRACK_UR,
    CC2_TRACK_DR,
    CC2_TRACK_DL,
    CC2_TRACK_UL,
    CC2_TRACK_LR,
    CC2_TRACK_UD,
    CC2_TRACK_COUNT,
};

/* "ur", and so on; then NULL. */
extern const char *const cc2_track_names[];
extern const direction_set cc2_track_sides[CC2_TRACK_COUNT];

enum cc2_colour { CC2_GREEN, CC2_PINK, CC2_YELLOW, CC2_BLUE, CC2_COLOUR_COUNT };

/* A letter's mark is an ASCII character from space to '_', or this plus an arrow's direction. */
enum { CC2_FIRST_ARROW_LETTER = 0x1C, CC2_LAST_LETTER = 0x5F };

/* Sides are direction_sets. What a terrain does not use is 0 in a level. */
struct cc2_tile {
    uint8_t terrain; /* of enum cc2_terrain */
    uint8_t item;    /* of enum cc2_item */
    uint8_t thin_walls;
    bool canopy, no_sign;
    uint8_t wires, tunnels; /* sides; they outlast a floor's time as other terrain */
    uint8_t facing;         /* a gate's output; a railroad's heading */
    uint8_t mark;   /* a letter; a custom colour; a counter's digit; a clone machine's arrows */
    uint8_t tracks; /* a bit for each enum cc2_track */
    bool has_switch;
    uint8_t track; /* that the switch points at; it may be one that is not there, up to 15 */
};

static inline const struct cc2_terrain_type *cc2_tile_type(const struct cc2_tile *tile)
{
    return &cc2_terrain_types[tile->terrain];
}

/* A bit for each track. */
static inline uint32_t cc2_usable_tracks(const struct cc2_tile *tile)
{
    return tile->has_switch ? tile->tracks & UINT32_C(1) << tile->track : tile->tracks;
}

#endif
