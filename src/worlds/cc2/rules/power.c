/* Power in circuits. Each circuit counts the terminals that are given power, so a pass need only
 * ask the sources that may have changed their minds, and tell the members of circuits that flip. */
#include <stdio.h>

#include "worlds/cc2/rules/rules.h"

direction_set cc2_powered_sides(const struct cc2 *cc2, cell_index at)
{
    const struct cc2_site *site = &cc2->sites[at];
    direction_set powered = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (site->circuits[side] != NO_CIRCUIT && cc2->circuits[site->circuits[side]].powered)
            powered |= DIRECTION_BIT(side);
    return powered;
}

/* A source is asked again for as long as its answer or its memory keeps changing. */
static void ask(struct cc2 *cc2, cell_index at)
{
    struct cc2_cell *cell = &cc2->cells[at];
    const struct cc2_site *site = &cc2->sites[at];
    const struct cc2_terrain_type *type = cc2_tile_type(&cell->tile);
    uint8_t memory = cell->memory;
    direction_set giving = type->gives ? type->gives(cc2, at) & site->terminals : 0;
    cell->memory &= (uint8_t)~CC2_RESTED_ON;
    direction_set changed = giving ^ cell->giving;
    if (changed || cell->memory != memory)
        cc2_ask_for_power(cc2, at);
    else
        bit_set_remove(cc2->to_ask, at);
    cell->giving = (uint8_t)giving;
    for (enum direction side = 0; changed >> side; side++) {
        if (!directions_have(changed, side))
            continue;
        cc2->circuits[site->circuits[side]].givers += directions_have(giving, side) ? 1 : -1;
        bit_set_add(cc2->touched_circuits, site->circuits[side]);
    }
}

static void update_circuit(struct cc2 *cc2, int32_t index)
{
    const struct cc2_survey *survey = cc2->level->survey;
    struct cc2_circuit *circuit = &cc2->circuits[index];
    if (circuit->powered == (circuit->givers > 0))
        return;
    circuit->powered = !circuit->powered;
    for (int32_t member = survey->circuits[index].first_member; member != NO_MORE_MEMBERS;
         member = survey->members[member].next) {
        cell_index at = survey->members[member].at;
        if (cc2_terrain_is_gate(cc2->cells[at].tile.terrain))
            cc2_ask_for_power(cc2, at);
        else
            cc2_have_react(cc2, at);
    }
}

void cc2_power_pass(struct sim *sim)
{
    struct cc2 *cc2 = cc2_running(sim);
    if (!cc2->state->has_some_to_ask)
        return;
    cc2->state->has_some_to_ask = false;
    cc2->means = "its wires";
    struct bit_walk cells = bit_walk_down(cc2->to_ask, cc2_level_area(cc2->level));
    while (bit_walk_next(&cells))
        ask(cc2, cells.member);
    struct bit_walk circuits =
        bit_walk_down(cc2->touched_circuits, cc2->level->survey->circuit_count);
    while (bit_walk_next(&circuits)) {
        bit_set_remove(cc2->touched_circuits, circuits.member);
        update_circuit(cc2, circuits.member);
    }
}

static bool feeds(const struct cc2 *cc2, cell_index source, cell_index listener)
{
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (directions_have(cc2->cells[source].giving, side) &&
            cc2_is_in_circuit(cc2, listener, cc2->sites[source].circuits[side]))
            return true;
    return false;
}

/* For `blame`. */
__attribute__((cold)) static void name_means(struct cc2 *cc2, cell_index listener)
{
    cc2->means = "its wire going dead";
    for (cell_index at = 0; at < cc2_level_area(cc2->level); at++) {
        if (!cc2->cells[at].giving || !feeds(cc2, at, listener))
            continue;
        cc2->means = cc2->made_up_means;
        snprintf(cc2->made_up_means, sizeof cc2->made_up_means, "power from %s",
                 cc2_label_cell(cc2, at).text);
        return;
    }
}

/* A trap follows its power in every pass, so it stays in the set. */
static void react(struct cc2 *cc2, cell_index at)
{
    struct cc2_cell *cell = &cc2->cells[at];
    bool powered = cc2_powered_sides(cc2, at) != 0;
    bool has_flipped = powered != ((cell->memory & CC2_WAS_POWERED) != 0);
    if (has_flipped)
        cell->memory ^= CC2_WAS_POWERED;
    if (cc2->sim.observer &&
        (has_flipped || cell->tile.terrain == (powered ? CC2_TRAP_CLOSED : CC2_TRAP_OPEN)))
        name_means(cc2, at);
    if (cc2_terrain_is_trap(cell->tile.terrain)) {
        cc2_set_trap(cc2, NULL, at, powered);
        cc2_have_react(cc2, at);
        return;
    }
    bit_set_remove(cc2->to_react, at);
    bool is_purple =
        cell->tile.terrain == CC2_PURPLE_WALL || cell->tile.terrain == CC2_PURPLE_FLOOR;
    if (has_flipped && (powered || is_purple) && cc2_tile_type(&cell->tile)->on_pulse)
        cc2_tile_type(&cell->tile)->on_pulse(cc2, NULL, at);
}

void cc2_react_pass(struct sim *sim)
{
    struct cc2 *cc2 = cc2_running(sim);
    if (!cc2->state->has_some_to_react)
        return;
    cc2->state->has_some_to_react = false;
    struct bit_walk cells = bit_walk_down(cc2->to_react, cc2_level_area(cc2->level));
    while (bit_walk_next(&cells))
        react(cc2, cells.member);
}
