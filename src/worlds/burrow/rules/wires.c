/* The wire pass: plates and switches work doors, force floors and dens. */
#include <assert.h>
#include <stdio.h>

#include "worlds/burrow/rules/rules.h"

static void read_sources(struct burrow *burrow)
{
    const struct burrow_level *level = burrow->level;
    for (size_t i = 0; i < level->wire_count; i++) {
        struct point source = level->wires[i].source;
        struct burrow_cell *cell = burrow_cell(burrow, source);
        bool live = tile_types[cell->tile].is_on(burrow, source);
        if (cell->live && !live)
            cell->went_dead_at = burrow_now(burrow);
        cell->live = live;
    }
    /* Apart, because one switch may feed many wires. */
    for (size_t i = 0; i < level->wire_count; i++) {
        struct burrow_cell *source = burrow_cell(burrow, level->wires[i].source);
        source->was_switched_on = source->tile == TILE_SWITCH_ON;
    }
}

void wires_report_edit(const struct burrow *burrow, struct point cell)
{
    assert(burrow->wire_at_work);
    if (!burrow->sim.observer)
        return;
    struct point at = burrow->wire_at_work->source;
    const struct burrow_cell *source = burrow_cell(burrow, at);
    const struct entity *worker = sim_find(&burrow->sim, FAMILY_ACTOR, source->last_arrival);

    bool is_plate = source->tile == TILE_PLATE;
    const char *deed = "flipped";
    if (is_plate)
        deed = source->live ? "pressed" : "stepped off";
    char text[160];
    snprintf(text, sizeof text, "the wire from the %s at %d,%d, which ",
             is_plate ? "plate" : "switch", at.x, at.y);
    if (!is_plate && source->changed_at == 0)
        text_append(text, sizeof text, "was on from the start");
    else
        text_append(text, sizeof text, "%s %d %s",
                    worker ? sim_type(&burrow->sim, worker)->name : "actor", source->last_arrival,
                    deed);
    bool was_worked = is_plate || source->changed_at != 0;
    sim_emit(&burrow->sim, &(struct event){EVENT_EDIT, was_worked ? worker : NULL, text,
                                           .edited = box_around(cell, 0, 0)});
}

/* The first of a target's wires that is live, or else the one that went dead last. */
static const struct wire *deciding_wire(const struct burrow *burrow, const struct wire *wires,
                                        size_t count)
{
    const struct wire *deciding = wires;
    for (const struct wire *wire = wires; wire < wires + count; wire++) {
        const struct burrow_cell *source = burrow_cell(burrow, wire->source);
        if (source->live)
            return wire;
        if (source->went_dead_at > burrow_cell(burrow, deciding->source)->went_dead_at)
            deciding = wire;
    }
    return deciding;
}

static void update_target(struct burrow *burrow, const struct wire *wire)
{
    struct burrow_cell *target = burrow_cell(burrow, wire->target);
    bool powered = burrow_cell(burrow, wire->source)->live;
    if (target->live == powered)
        return;
    target->live = powered;
    burrow->wire_at_work = wire;
    tile_types[target->tile].on_power(burrow, wire->target, powered);
    burrow->wire_at_work = NULL;
}

void wires_pass(struct sim *sim)
{
    struct burrow *burrow = burrow_running(sim);
    read_sources(burrow);
    /* The wires of one target lie together. */
    const struct wire *wires = burrow->level->wires;
    size_t count = burrow->level->wire_count;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && points_same(wires[end].target, wires[first].target))
            end++;
        update_target(burrow, deciding_wire(burrow, &wires[first], end - first));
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
