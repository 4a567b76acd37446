/* The wire pass: plates and switches work doors, force floors and dens. */
#include "worlds/burrow/rules/rules.h"

static bool source_is_on(const struct burrow *burrow, struct point source)
{
    if (burrow_tile(burrow, source) != TILE_PLATE)
        return burrow_cell(burrow, source)->was_switched_on;
    return burrow_is_pressed(burrow, source);
}

static void read_sources(struct burrow *burrow)
{
    const struct burrow_level *level = burrow->level;
    for (size_t i = 0; i < level->wire_count; i++) {
        struct point source = level->wires[i].source;
        burrow_cell(burrow, source)->live = source_is_on(burrow, source);
    }
    /* Apart, because one switch may feed many wires. */
    for (size_t i = 0; i < level->wire_count; i++) {
        struct burrow_cell *source = burrow_cell(burrow, level->wires[i].source);
        source->was_switched_on = source->tile == TILE_SWITCH_ON;
    }
}

static void update_target(struct burrow *burrow, struct point target, bool powered)
{
    struct burrow_cell *cell = burrow_cell(burrow, target);
    if (cell->live == powered)
        return;
    cell->live = powered;
    enum tile tile = cell->tile;
    if (tile == TILE_DOOR_OPEN || tile == TILE_DOOR_CLOSED)
        board_set_tile(burrow, NULL, target,
                       tile == TILE_DOOR_OPEN ? TILE_DOOR_CLOSED : TILE_DOOR_OPEN);
    else if (powered && tile_types[tile].footing == FOOTING_FORCE)
        board_set_tile(burrow, NULL, target, tile_with_arrow(direction_opposite(tile_arrow(tile))));
    else if (powered && tile == TILE_DEN && cell->occupant == NOBODY)
        board_add(burrow, &(struct mover_start){MOVER_KEEPER, target, .facing = DIRECTION_DOWN});
}

void wires_pass(struct sim *sim)
{
    struct burrow *burrow = burrow_running(sim);
    read_sources(burrow);
    /* The wires of one target lie together. */
    const struct wire *wires = burrow->level->wires;
    size_t count = burrow->level->wire_count;
    for (size_t i = 0; i < count;) {
        struct point target = wires[i].target;
        bool powered = false;
        for (; i < count && points_same(wires[i].target, target); i++)
            powered |= burrow_cell(burrow, wires[i].source)->live;
        update_target(burrow, target, powered);
    }
}

void wires_debug_shapes(const struct sim *sim, const struct shape_sink *shape_sink)
{
    const struct burrow *burrow = burrow_of(sim);
    for (size_t i = 0; i < burrow->level->wire_count; i++) {
        struct point from = burrow->level->wires[i].source;
        struct point to = burrow->level->wires[i].target;
        struct shape line = {LAYER_WIRES,
                             SHAPE_LINE,
                             {from.x, from.y, to.x - from.x, to.y - from.y},
                             .live = burrow_cell(burrow, from)->live};
        shape_sink->draw(shape_sink->context, &line);
    }
}
