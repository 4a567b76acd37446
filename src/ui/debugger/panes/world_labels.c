#include "ui/debugger/panes/world_labels.h"

#include <inttypes.h>

#include "ui/debugger/picture/probe_overlay.h"
#include "ui/widgets/panel.h"

enum { HALF_A_BODY = 6 }; /* in pixels */

struct labelling {
    const struct debugger_ui *ui;
    struct cells *cells;
    struct box box;
};

/* The characters that show a box of the world's units. */
static struct box cells_of(const struct labelling *labelling, struct box units)
{
    struct box pixels = zoom_box(&labelling->ui->view.zoom, units);
    int32_t top = floor_div(pixels.top, 2);
    return (struct box){labelling->box.left + pixels.left, labelling->box.top + top, pixels.width,
                        ceiling_div(pixels.top + pixels.height, 2) - top};
}

/* Under the thing, or over it where there is no room, and never over the edge. */
static void put_label(const struct labelling *labelling, struct box units, struct pen pen,
                      const char *text)
{
    struct box box = labelling->box;
    struct box thing = cells_of(labelling, units);
    if (!boxes_touch(thing, box))
        return;
    int32_t width = min32(cells_text_width(text), box.width);
    int32_t row = thing.top + thing.height + 1;
    if (row >= box.top + box.height)
        row = max32(box.top, thing.top - 2);
    int32_t left = clamp32(box_middle(thing).x - width / 2, box.left, box.left + box.width - width);
    cells_text(labelling->cells, (struct point){left, row}, width, pen, text);
}

static void label_probe(const struct labelling *labelling, const struct recorded_event *featured)
{
    const struct cursor *cursor = &labelling->ui->debugger->cursor;
    struct probe probe = featured->probe;
    char text[96] = "";
    text_append(text, sizeof text, " %s %s ", cursor->now.sim->world->probe_names[probe.name],
                probe.solid ? "hit" : "missed");
    if (probe.solid)
        text_append(text, sizeof text, "%" PRId32 ",%" PRId32 " ", featured->hit.x,
                    featured->hit.y);
    if (clock_tic(featured->at.frame) != clock_tic(cursor->now.at.frame))
        text_append(text, sizeof text, "at %s ", clock_format(featured->at.frame).text);
    put_label(labelling, probe.box, PEN_CHIP(probe.solid ? COLOUR_BAD : COLOUR_MISS), text);
}

static void label_cross(void *context, const struct shape *shape)
{
    const struct labelling *labelling = context;
    const struct debugger *debugger = labelling->ui->debugger;
    if (shape->form != SHAPE_CROSS ||
        !subject_is(debugger->selection, debugger->cursor.now.sim, shape->owner))
        return;
    struct point at = box_middle(shape->box);
    char text[32] = "";
    text_append(text, sizeof text, " %" PRId32 ",%" PRId32 " ", at.x, at.y);
    put_label(labelling, box_around(at, 0, 0), PEN_CHIP(COLOUR_PAPER), text);
}

static bool is_among(struct point point, const struct point *points, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (points_same(points[i], point))
            return true;
    return false;
}

/* A number lies under its place, and steps aside from any that is there already. */
static void number_route(const struct labelling *labelling, const struct route *route)
{
    struct point taken[MOST_TURNING_POINTS];
    int32_t reach = debugger_world(labelling->ui->debugger)->tiled ? 0 : HALF_A_BODY;
    int32_t last_row = labelling->box.top + labelling->box.height - 1;
    size_t present = route_pane_present(labelling->ui, route);
    for (size_t i = 0; i < route->point_count; i++) {
        struct box thing = cells_of(labelling, box_around(route->points[i].place, 0, reach));
        struct point at = {box_middle(thing).x, min32(thing.top + thing.height, last_row)};
        while (is_among(at, taken, i))
            at.x++;
        taken[i] = at;
        if (boxes_touch(thing, labelling->box) && box_contains(labelling->box, at))
            cells_put(labelling->cells, at, '1' + (uint32_t)i,
                      i == present ? PEN_CHOSEN : PEN_STRONG);
    }
}

static void paint_speech(const struct labelling *labelling, const struct sim *sim)
{
    const struct entity *speaker = NULL;
    const char *speech = sim->world->speech ? sim->world->speech(sim, &speaker) : NULL;
    if (!speech)
        return;
    char text[1100] = "";
    const char *name = speaker ? sim_given_name(sim, speaker) : NULL;
    if (name)
        text_append(text, sizeof text, "%s: ", name);
    else if (speaker)
        text_append(text, sizeof text,
                    "%s: ", subject_format(subject_of(sim, speaker), sim_type(sim, speaker)).text);
    const struct speech_expander *expander = &labelling->ui->speech;
    char expanded[1024];
    if (expander->expand)
        expander->expand(expander->context, speech, expanded, sizeof expanded);
    text_append(text, sizeof text, "%s", expander->expand ? expanded : speech);
    paragraph_paint_speech(labelling->cells, labelling->box, text);
}

void world_labels_paint(struct debugger_ui *ui, struct cells *cells, struct box box)
{
    const struct sim *sim = ui->debugger->cursor.now.sim;
    struct labelling labelling = {ui, cells, box};
    if (ui->overlays.route) {
        number_route(&labelling, ui->overlays.route);
        return;
    }
    paint_speech(&labelling, sim);
    if (!sim->world->tiled && overlay_is_shown(&ui->overlays, OVERLAY_RINGS))
        sim->world->debug_shapes(sim, &(struct shape_sink){label_cross, &labelling});
    const struct recorded_event *featured = probe_featured(ui->debugger);
    if (featured)
        label_probe(&labelling, featured);
}
