/* Power in circuits. Each circuit counts the terminals that are given power, so a pass need only
 * ask the sources that may have changed their minds, and tell the members of circuits that flip. */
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
    direction_set changed = giving ^ cell->giving;
    if (!changed && cell->memory == memory)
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
        bit_set_add(cc2_terrain_is_gate(cc2->cells[at].tile.terrain) ? cc2->to_ask : cc2->to_react,
                    at);
    }
}

void cc2_power_pass(struct sim *sim)
{
    struct cc2 *cc2 = cc2_running(sim);
    int32_t circuit_count = cc2->level->survey->circuit_count;
    if (circuit_count == 0)
        return;
    for (cell_index at = cc2_level_area(cc2->level);
         (at = bit_set_before(cc2->to_ask, at)) != NO_MEMBER;)
        ask(cc2, at);
    for (int32_t index = circuit_count;
         (index = bit_set_before(cc2->touched_circuits, index)) != NO_MEMBER;) {
        bit_set_remove(cc2->touched_circuits, index);
        update_circuit(cc2, index);
    }
}

/* A trap follows its power in every pass, so it stays in the set. */
static void react(struct cc2 *cc2, cell_index at)
{
    struct cc2_cell *cell = &cc2->cells[at];
    bool powered = cc2_powered_sides(cc2, at) != 0;
    if (cc2_terrain_is_trap(cell->tile.terrain)) {
        cc2_set_trap(cc2, NULL, at, powered);
        return;
    }
    bit_set_remove(cc2->to_react, at);
    if (powered == ((cell->memory & CC2_WAS_POWERED) != 0))
        return;
    cell->memory ^= CC2_WAS_POWERED;
    bool is_purple =
        cell->tile.terrain == CC2_PURPLE_WALL || cell->tile.terrain == CC2_PURPLE_FLOOR;
    if ((powered || is_purple) && cc2_tile_type(&cell->tile)->on_pulse)
        cc2_tile_type(&cell->tile)->on_pulse(cc2, NULL, at);
}

void cc2_react_pass(struct sim *sim)
{
    struct cc2 *cc2 = cc2_running(sim);
    if (cc2->level->survey->member_count == 0)
        return;
    cc2->means = "its wire";
    for (cell_index at = cc2_level_area(cc2->level);
         (at = bit_set_before(cc2->to_react, at)) != NO_MEMBER;)
        react(cc2, at);
}
