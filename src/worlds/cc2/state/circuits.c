/* Terminals are joined by union and find. Until the circuits are numbered, a site's `circuits` hold
 * each terminal's parent, which is never a later terminal. */
#include "worlds/cc2/state/circuits.h"

#include <stdlib.h>

/* Four to a cell, in reading order. */
typedef int32_t terminal_index;

static terminal_index terminal_of(cell_index at, enum direction side)
{
    return at * DIRECTION_COUNT + (int32_t)side;
}

static int32_t *parent_of(struct cc2_site *sites, terminal_index terminal)
{
    return &sites[terminal / DIRECTION_COUNT].circuits[terminal % DIRECTION_COUNT];
}

static terminal_index root_of(struct cc2_site *sites, terminal_index terminal)
{
    for (int32_t *parent; *(parent = parent_of(sites, terminal)) != terminal; terminal = *parent)
        *parent = *parent_of(sites, *parent);
    return terminal;
}

/* Does nothing unless both sides are terminals. */
static void join(struct cc2_site *sites, cell_index at, enum direction side, cell_index other,
                 enum direction other_side)
{
    if (!directions_have(sites[at].terminals, side) ||
        !directions_have(sites[other].terminals, other_side))
        return;
    terminal_index first = root_of(sites, terminal_of(at, side));
    terminal_index second = root_of(sites, terminal_of(other, other_side));
    *parent_of(sites, max32(first, second)) = min32(first, second);
}

/* Those of its wires or its gate. */
static direction_set own_terminals(const struct cc2_tile *tile)
{
    if (cc2_terrain_is_gate(tile->terrain))
        return directions_turned(cc2_tile_type(tile)->sides, (enum turn)tile->facing);
    return cc2_terrain_takes_wires(tile->terrain) ? tile->wires : 0;
}

static direction_set terminals_of(const struct cc2_level *level, cell_index at)
{
    if (cc2_tile_type(&level->tiles[at])->wiring != CC2_LISTENS)
        return own_terminals(&level->tiles[at]);
    direction_set sides = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        cell_index next = cc2_next_in_reading(level, at, side);
        if (next != NO_CELL &&
            directions_have(own_terminals(&level->tiles[next]) & ~level->tiles[next].tunnels,
                            direction_opposite(side)))
            sides |= DIRECTION_BIT(side);
    }
    return sides;
}

static void join_within(const struct cc2_tile *tile, struct cc2_site *sites, cell_index at)
{
    enum cc2_wiring wiring = cc2_tile_type(tile)->wiring;
    bool all = wiring == CC2_WIRES_JOIN || (wiring == CC2_WIRES_MEET && tile->wires != ALL_SIDES);
    if (!all && wiring != CC2_WIRES_MEET && wiring != CC2_WIRES_CROSS)
        return;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        for (enum direction other = 0; other < side; other++)
            if (all || other == direction_opposite(side))
                join(sites, at, side, at, other);
}

/* Mouths nest like brackets. */
static cell_index tunnel_partner(const struct cc2_level *level, cell_index mouth,
                                 enum direction side)
{
    int32_t depth = 0;
    for (struct point place = point_moved(cc2_place_of(level, mouth), side, 1);
         box_contains(level_bounds(&level->common), place); place = point_moved(place, side, 1)) {
        direction_set mouths = level->tiles[cc2_index_of(level, place)].tunnels;
        if (directions_have(mouths, direction_opposite(side)) && depth-- == 0)
            return cc2_index_of(level, place);
        if (directions_have(mouths, side))
            depth++;
    }
    return NO_CELL;
}

static void join_beyond(const struct cc2_level *level, struct cc2_site *sites, cell_index at,
                        enum direction side)
{
    enum direction back = direction_opposite(side);
    bool is_tunnel = directions_have(level->tiles[at].tunnels, side);
    cell_index other =
        is_tunnel ? tunnel_partner(level, at, side) : cc2_next_in_reading(level, at, side);
    if (other != NO_CELL && directions_have(level->tiles[other].tunnels, back) == is_tunnel)
        join(sites, at, side, other, back);
}

/* Returns how many terminals there are. */
static size_t join_terminals(const struct cc2_level *level, struct cc2_site *sites)
{
    size_t count = 0;
    for (cell_index at = 0; at < cc2_level_area(level); at++) {
        sites[at].terminals = terminals_of(level, at);
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            bool is_terminal = directions_have(sites[at].terminals, side);
            sites[at].circuits[side] = is_terminal ? terminal_of(at, side) : NO_CIRCUIT;
            count += is_terminal;
        }
    }
    for (cell_index at = 0; at < cc2_level_area(level); at++) {
        if (!sites[at].terminals)
            continue;
        join_within(&level->tiles[at], sites, at);
        for (enum direction side = 0; side < DIRECTION_COUNT; side++)
            if (directions_have(sites[at].terminals, side))
                join_beyond(level, sites, at, side);
    }
    return count;
}

static bool heeds_power(const struct cc2_tile *tile)
{
    return cc2_terrain_is_gate(tile->terrain) || cc2_tile_type(tile)->wiring == CC2_LISTENS;
}

/* A terminal's parent comes before it, and so already has its number. */
static void number_terminal(const struct cc2_level *level, struct cc2_survey *survey, cell_index at,
                            enum direction side)
{
    int32_t *circuit = &survey->sites[at].circuits[side];
    if (*circuit == terminal_of(at, side)) {
        *circuit = survey->circuit_count++;
        survey->circuits[*circuit] = (struct cc2_circuit_plan){at, NO_MORE_MEMBERS};
    } else {
        *circuit = *parent_of(survey->sites, *circuit);
    }
    if (heeds_power(&level->tiles[at])) {
        struct cc2_circuit_plan *plan = &survey->circuits[*circuit];
        survey->members[survey->member_count] = (struct cc2_member){at, plan->first_member};
        plan->first_member = survey->member_count++;
    }
}

bool cc2_trace_circuits(const struct cc2_level *level, struct cc2_survey *survey)
{
    size_t terminal_count = join_terminals(level, survey->sites);
    survey->circuits = calloc(terminal_count + 1, sizeof *survey->circuits);
    survey->members = calloc(terminal_count + 1, sizeof *survey->members);
    if (!survey->circuits || !survey->members)
        return false;
    for (cell_index at = 0; at < cc2_level_area(level); at++)
        for (enum direction side = 0; survey->sites[at].terminals >> side; side++)
            if (directions_have(survey->sites[at].terminals, side))
                number_terminal(level, survey, at, side);
    return true;
}
