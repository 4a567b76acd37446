#include "ui/debugger/picture/glyph_overlays.h"

#include "screen/palette.h"
#include "ui/debugger/picture/probe_overlay.h"
#include "ui/widgets/pens.h"
#include "view/grid/brackets.h"
#include "view/picture.h"

/* The characters that show a box of the world's units. */
static struct box characters_of(const struct glyph_pane *pane, struct box units)
{
    struct box pixels = zoom_box(pane->zoom, units);
    return (struct box){pane->area.left + pixels.left, pane->area.top + floor_div(pixels.top, 2),
                        pixels.width, pixels.height / 2};
}

static void mark(const struct glyph_pane *pane, struct box units, enum brackets brackets,
                 uint8_t colour)
{
    brackets_paint(pane->cells, pane->area, characters_of(pane, units), brackets, colour);
}

static void put_dot(const struct glyph_pane *pane, struct point at, uint32_t glyph, uint8_t colour)
{
    mark_paint(pane->cells, pane->area, at, glyph, colour);
}

/* A dot in each cell on the way, at its left side, where it hides the least. */
static void paint_line(const struct glyph_pane *pane, const struct shape *shape, uint8_t colour)
{
    struct box line = shape->box;
    int32_t length = max32(1, max32(abs32(line.width), abs32(line.height)));
    struct box first = characters_of(pane, (struct box){line.left, line.top, 1, 1});
    for (int32_t i = 0; i <= length; i++) {
        struct point at = {first.left + first.width * line.width * i / length,
                           first.top + 1 + first.height * line.height * i / length};
        uint32_t dot = shape->live ? L'•' : L'∘';
        put_dot(pane, at, i == length ? L'◆' : dot, colour);
    }
}

static void paint_shape(void *context, const struct shape *shape)
{
    const struct glyph_pane *pane = context;
    const struct shape_style *style = &shape_styles[shape->layer];
    if (!overlay_is_shown(pane->overlays, style->overlay))
        return;
    struct box box = characters_of(pane, shape->box);
    if (shape->form == SHAPE_LINE)
        paint_line(pane, shape, style->colour);
    else if (shape->form == SHAPE_CROSS)
        put_dot(pane, (struct point){box.left, box.top + box.height - 1}, '+', style->colour);
    else
        mark(pane, shape->box, shape->live ? BRACKETS_HEAVY : BRACKETS_LIGHT, style->colour);
}

static void paint_trail_dot(void *context, struct box body)
{
    const struct glyph_pane *pane = context;
    struct box box = characters_of(pane, body);
    put_dot(pane, (struct point){box.left + box.width - 1, box.top}, L'•', COLOUR_TRAIL);
}

static void paint_probe(const struct glyph_pane *pane, struct probe probe, bool is_faint)
{
    uint8_t colour = probe.solid ? COLOUR_BAD : COLOUR_MISS;
    mark(pane, probe.box, probe.solid ? BRACKETS_CROSSED : BRACKETS_LIGHT,
         is_faint ? palette_shade(colour, -2) : colour);
}

static void paint_probes_that_found(const struct glyph_pane *pane, const struct journal *tic,
                                    bool solid)
{
    for (size_t i = 0; i < tic->count; i++)
        if (tic->items[i].kind == EVENT_PROBE && tic->items[i].probe.solid == solid)
            paint_probe(pane, tic->items[i].probe, true);
}

static void paint_route(const struct glyph_pane *pane, const struct route *route)
{
    for (size_t i = 0; i < route->place_count; i++) {
        struct box box = characters_of(pane, box_around(route->places[i], 0, 0));
        put_dot(pane, (struct point){box.left + box.width - 1, box.top}, L'•', COLOUR_ROUTE);
    }
}

/* Glyphs cannot be seen through, so only the places of the actors that stand elsewhere show. */
static void paint_ghost(const struct glyph_pane *pane, const struct sim *ghost,
                        const struct sim *sim)
{
    struct roster roster = ghost->world->roster(ghost, FAMILY_ACTOR);
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *actor = roster_at(roster, i);
        const struct entity *twin = sim_find(sim, FAMILY_ACTOR, actor->id);
        if (!actor->removed &&
            !(twin && points_same(sim_place(sim, twin), sim_place(ghost, actor))))
            mark(pane, ghost->world->body(ghost, actor), BRACKETS_HEAVY, COLOUR_GHOST);
    }
}

/* Hits go over misses, and the featured probe over all. */
void glyph_overlays_paint(struct glyph_pane *pane, struct debugger *debugger, struct box selected)
{
    const struct cursor *cursor = &debugger->cursor;
    const struct sim *sim = cursor->now.sim;
    cells_fill(pane->cells, pane->area, (struct pen){COLOUR_TEXT, CUBE(0, 0, 0), 0});
    picture_paint_glyphs(pane->cells, pane->area, sim, &pane->zoom->camera, true);
    sim->world->debug_shapes(sim, &(struct shape_sink){paint_shape, pane});
    if (overlay_is_shown(pane->overlays, OVERLAY_TRAILS) && !debugger_is_busy(debugger))
        trails_visit(cursor, paint_trail_dot, pane);
    const struct sim *ghost = debugger_ghost(debugger);
    if (ghost)
        paint_ghost(pane, ghost, sim);
    const struct route *route = pane->overlays->route;
    if (route) {
        paint_route(pane, route);
    } else {
        paint_probes_that_found(pane, &cursor->tic, false);
        paint_probes_that_found(pane, &cursor->tic, true);
    }
    if (!box_is_empty(selected))
        mark(pane, selected, BRACKETS_HEAVY, COLOUR_SELECTION);
    const struct recorded_event *featured = route ? NULL : probe_featured(debugger);
    if (featured)
        paint_probe(pane, featured->probe, false);
}
