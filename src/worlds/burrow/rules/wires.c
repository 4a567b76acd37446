/* The wire pass: plates and switches work doors, force floors and dens. */
#include "worlds/burrow/rules/rules.h"

static void read_sources(struct burrow *burrow)
{
    const struct burrow_level *level = burrow->level;
    for (size_t i = 0; i < level->wire_count; i++) {
        struct point source = level->wires[i].source;
        burrow_cell(burrow, source)->live =
            tile_types[burrow_tile(burrow, source)].is_on(burrow, source);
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
    tile_types[cell->tile].on_power(burrow, target, powered);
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
            if (burrow_cell(burrow, wires[i].source)->live)
                powered = true;
        update_target(burrow, target, powered);
    }
}

void wires_debug_shapes(const struct sim *sim, const struct shape_sink *sink)
{
    const struct burrow *burrow = burrow_of(sim);
    for (size_t i = 0; i < burrow->level->wire_count; i++) {
        struct point from = burrow->level->wires[i].source;
        struct point to = burrow->level->wires[i].target;
        struct shape line = {LAYER_WIRES,
                             SHAPE_LINE,
                             {from.x, from.y, to.x - from.x, to.y - from.y},
                             .live = burrow_cell(burrow, from)->live};
        shape_sink_draw(sink, line);
    }
}
