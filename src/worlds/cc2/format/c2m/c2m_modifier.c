#include "worlds/cc2/format/c2m/c2m_modifier.h"

#include "base/array.h"

enum { TUNNELS_SHIFT = 4 };
enum { ALL_TRACKS = 0x3F, SWITCH_BIT = 0x40, SWITCH_SHIFT = 8, HEADING_SHIFT = 12 };

/* A gate's modifier is `first` plus its facing, or a counter's digit. */
static const struct gate_range {
    enum cc2_terrain terrain;
    uint32_t first, count;
} gate_ranges[] = {
    {CC2_NOT_GATE, 0x00, DIRECTION_COUNT},        {CC2_AND_GATE, 0x04, DIRECTION_COUNT},
    {CC2_OR_GATE, 0x08, DIRECTION_COUNT},         {CC2_XOR_GATE, 0x0C, DIRECTION_COUNT},
    {CC2_LATCH_GATE, 0x10, DIRECTION_COUNT},      {CC2_NAND_GATE, 0x14, DIRECTION_COUNT},
    {CC2_COUNTER_GATE, 0x1E, CC2_COUNTER_DIGITS}, {CC2_MIRROR_LATCH_GATE, 0x40, DIRECTION_COUNT},
};

/* A modifier outside every range gives only a picture of a gate, which is floor. */
static void choose_gate(struct cc2_tile *tile, uint32_t modifier)
{
    tile->terrain = CC2_FLOOR;
    for (const struct gate_range *gate = gate_ranges; gate < gate_ranges + COUNT_OF(gate_ranges);
         gate++) {
        if (modifier < gate->first || modifier >= gate->first + gate->count)
            continue;
        tile->terrain = (uint8_t)gate->terrain;
        if (gate->terrain == CC2_COUNTER_GATE)
            tile->mark = (uint8_t)(modifier - gate->first);
        else
            tile->facing = (uint8_t)(modifier - gate->first);
    }
}

static void lay_tracks(struct cc2_tile *tile, uint32_t modifier)
{
    tile->tracks = modifier & ALL_TRACKS;
    tile->has_switch = modifier & SWITCH_BIT;
    tile->track = tile->has_switch ? modifier >> SWITCH_SHIFT & CC2_LAST_SWITCH_SETTING : 0;
    tile->facing = (modifier >> HEADING_SHIFT) % DIRECTION_COUNT;
}

void c2m_apply_modifier(struct cc2_tile *tile, uint32_t modifier)
{
    bool is_letter = modifier >= CC2_FIRST_ARROW_LETTER && modifier <= CC2_LAST_LETTER;
    switch (tile->terrain) {
    case CC2_FLOOR:
        tile->wires = modifier & ALL_SIDES;
        tile->tunnels = modifier >> TUNNELS_SHIFT & ALL_SIDES;
        break;
    case CC2_CLONE_MACHINE:
        tile->mark = modifier & ALL_SIDES;
        break;
    case CC2_CUSTOM_FLOOR:
    case CC2_CUSTOM_WALL:
        tile->mark = modifier % CC2_COLOUR_COUNT;
        break;
    case CC2_LETTER:
        tile->mark = is_letter ? (uint8_t)modifier : ' ';
        break;
    case CC2_RAILROAD:
        lay_tracks(tile, modifier);
        break;
    default:
        if (cc2_terrain_is_gate(tile->terrain))
            choose_gate(tile, modifier);
        else if (cc2_terrain_takes_wires(tile->terrain))
            tile->wires = modifier & ALL_SIDES;
    }
}

/* What a terrain does not use is 0, so the details can simply be added up. */
uint32_t c2m_modifier_of(const struct cc2_tile *tile)
{
    if (tile->terrain == CC2_RAILROAD)
        return (uint32_t)(tile->tracks | (tile->has_switch ? SWITCH_BIT : 0) |
                          tile->track << SWITCH_SHIFT | tile->facing << HEADING_SHIFT);
    if (cc2_terrain_is_gate(tile->terrain))
        for (size_t i = 0; i < COUNT_OF(gate_ranges); i++)
            if (gate_ranges[i].terrain == tile->terrain)
                return gate_ranges[i].first + tile->facing + tile->mark;
    return (uint32_t)(tile->wires | tile->tunnels << TUNNELS_SHIFT | tile->mark);
}
