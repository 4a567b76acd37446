#include "worlds/cc2/attributes.h"
#include "worlds/cc2/state/cc2.h"

const char *cc2_item_name(const struct sim *sim, int32_t item)
{
    (void)sim;
    return item >= 0 && item < CC2_ITEM_COUNT ? cc2_item_types[item].name : NULL;
}

const char *cc2_sides_name(const struct sim *sim, int32_t sides)
{
    (void)sim;
    if (sides < 0 || sides > ALL_SIDES)
        return NULL;
    return sides ? directions_letters((direction_set)sides) : "none";
}

/* 0 is none, and the tracks follow. */
static const char *switch_name(const struct sim *sim, int32_t stored)
{
    (void)sim;
    if (stored < 0 || stored > CC2_TRACK_COUNT)
        return NULL;
    return stored ? cc2_track_names[stored - 1] : "none";
}

static const char *actions_name(const struct sim *sim, int32_t actions)
{
    static const char *const names[1 << CC2_ACTION_COUNT] = {
        "none", "drop", "cycle", "drop-cycle", "swap", "drop-swap", "cycle-swap", "all"};
    (void)sim;
    return actions >= 0 && actions < 1 << CC2_ACTION_COUNT ? names[actions] : NULL;
}

static cell_index index_of(const struct cc2 *cc2, const struct cc2_cell *cell)
{
    return (cell_index)(cell - cc2->cells);
}

static struct point link_of(const struct cc2 *cc2, const struct cc2_cell *cell)
{
    cell_index link = cc2->sites[index_of(cc2, cell)].link;
    return link == NO_CELL ? (struct point){-1, -1} : cc2_place_of(cc2->level, link);
}

static int32_t id_in(const struct cc2 *cc2, int32_t slot)
{
    return slot == NO_SLOT ? NOBODY : cc2->actors[slot].entity.id;
}

static int32_t switch_of(const struct cc2_tile *tile)
{
    return tile->has_switch && tile->track < CC2_TRACK_COUNT ? tile->track + 1 : 0;
}

#define OF_CELL(function, value) CC2_COMPUTED(function, cc2_cell, cell, value)
#define OF_WORLD(function, value) CC2_COMPUTED(function, cc2_state, state, value)

/* clang-format off */
OF_CELL(terrain, cell->tile.terrain)
OF_CELL(item, cell->tile.item)
OF_CELL(thin_walls, cell->tile.thin_walls)
OF_CELL(track, switch_of(&cell->tile))
OF_CELL(digit, cell->tile.terrain == CC2_COUNTER_GATE ? cell->tile.mark : 0)
OF_CELL(facing, cell->tile.facing)
OF_CELL(is_latched, (cell->memory & CC2_LATCHED) != 0)
OF_CELL(is_borrowing, (cell->memory & CC2_BORROWING) != 0)
OF_CELL(terminals, cc2->sites[index_of(cc2, cell)].terminals)
OF_CELL(powered, cc2_powered_sides(cc2, index_of(cc2, cell)))
OF_CELL(occupant, id_in(cc2, cell->occupant))
OF_CELL(link_x, link_of(cc2, cell).x)
OF_CELL(link_y, link_of(cc2, cell).y)
OF_WORLD(seconds, cc2_seconds_shown(cc2))
OF_WORLD(active, id_in(cc2, state->active))
OF_WORLD(random_a, state->random_a)
OF_WORLD(random_b, state->random_b)

#define CELL(label, member, ...) ATTRIBUTE(label, struct cc2_cell, member, __VA_ARGS__)
#define LAYER .traced = true, .sparse = true
/* clang-format on */

const struct attribute cc2_cell_attributes[] = {
    {"tile", .form = FORM_NAME, .traced = true, .name_of = sim_terrain_name, .compute = terrain},
    {"item", .form = FORM_NAME, LAYER, .name_of = cc2_item_name, .compute = item},
    CELL("no_sign", tile.no_sign, FORM_FLAG, LAYER),
    {"thin_walls", .form = FORM_NAME, LAYER, .name_of = cc2_sides_name, .compute = thin_walls},
    CELL("canopy", tile.canopy, FORM_FLAG, LAYER),
    {"track", .form = FORM_NAME, LAYER, .name_of = switch_name, .compute = track},
    {"count", LAYER, .compute = digit},
    {"wired", .form = FORM_NAME, .sparse = true, .name_of = cc2_sides_name, .compute = terminals},
    {"powered", .form = FORM_NAME, .sparse = true, .name_of = cc2_sides_name, .compute = powered},
    CELL("presses", presses, FORM_NUMBER, .sparse = true),
    CELL("pressed", is_pressed, FORM_FLAG, .sparse = true),
    {"facing", .form = FORM_NAME, .sparse = true, .names = direction_names, .compute = facing},
    {"latched", .form = FORM_FLAG, .sparse = true, .compute = is_latched},
    {"borrowing", .form = FORM_FLAG, .sparse = true, .compute = is_borrowing},
    CELL("has_inmate", has_inmate, FORM_FLAG, .sparse = true),
    {"occupant", .compute = occupant, BLANK_AT(NOBODY)},
    {"link_x", .compute = link_x, BLANK_AT(-1)},
    {"link_y", .compute = link_y, BLANK_AT(-1)},
    {0},
};

#define WORLD(label, member, ...) ATTRIBUTE(label, struct cc2_state, member, __VA_ARGS__)

const struct attribute cc2_attributes[] = {
    WORLD("chips", chips_left, FORM_NUMBER, .traced = true),
    {"clock", .traced = true, .final = true, .compute = seconds, .measure = IN_SECONDS},
    WORLD("bonus", bonus, FORM_NUMBER, .traced = true, .final = true),
    WORLD("paused", paused, FORM_FLAG, .traced = true, .sparse = true),
    WORLD("clock_frames", clock, FORM_NUMBER, .measure = IN_FRAMES),
    WORLD("players_left", players_left, FORM_NUMBER),
    {"active", .compute = active},
    WORLD("held", held.directions, FORM_NAME, .names = held_key_names),
    WORLD("kept", held.actions, FORM_NAME, .name_of = actions_name),
    WORLD("pressed", pressed, FORM_NAME, .name_of = actions_name),
    WORLD("green_pressed", green_pressed, FORM_FLAG),
    WORLD("blue_pressed", blue_pressed, FORM_FLAG),
    WORLD("yellow_order", yellow_order, FORM_NAME, .names = way_names),
    WORLD("force_arrow", chance.force_arrow, FORM_NAME, .names = direction_names),
    WORLD("blob_offset", chance.blob_offset, FORM_NUMBER),
    {"random_a", .compute = random_a},
    {"random_b", .compute = random_b},
    WORLD("next_id", next_id, FORM_NUMBER),
    {0},
};
