/* The world, following the selection. */
#include <inttypes.h>

#include "ui/debugger/panes/panes.h"
#include "ui/debugger/panes/world_labels.h"
#include "ui/debugger/picture/glyph_overlays.h"
#include "ui/debugger/picture/probe_overlay.h"
#include "view/picture.h"

enum { PAN_PIXELS = 12, ROUTE_MARGIN = 8 };

static bool looks_away(const struct zoom *zoom, struct extent size, struct box body)
{
    struct box seen = zoom_box(zoom, body);
    struct point margin = {(size.width - seen.width) / 4, (size.height - seen.height) / 4};
    return seen.left < margin.x || seen.left + seen.width > size.width - margin.x ||
           seen.top < margin.y || seen.top + seen.height > size.height - margin.y;
}

/* Where the selection is, or where it was when it went. Empty if that is not known. */
static struct box body_of_selection(struct debugger_ui *ui)
{
    const struct debugger *debugger = ui->debugger;
    const struct sim *sim = debugger->cursor.now.sim;
    const struct entity *selected = subject_find(debugger->selection, sim);
    if (selected)
        return sim->world->body(sim, selected);
    const struct recorded_event *change = last_change_recall(&ui->last_change, debugger->selection,
                                                             &debugger->cursor, debugger->runs);
    return change ? change->body : (struct box){0};
}

static void show_whole_level(struct world_view *view, const struct sim *sim, struct extent size)
{
    view->centre = zoom_middle_of(sim, level_bounds(sim->level));
    if (!view->zoom_chosen)
        view->zoom_level = zoom_whole_level(sim, size);
}

/* It holds still while the body is well in view, so that a step shows as a step. */
static void follow(struct world_view *view, const struct sim *sim, struct box body,
                   struct extent size)
{
    struct box surroundings = zoom_surroundings(sim, body);
    if (!view->zoom_chosen)
        view->zoom_level = zoom_fitting_level(sim, size, surroundings);
    struct zoom zoom = zoom_make(sim, size, view->zoom_level, view->centre);
    if (looks_away(&zoom, size, body))
        view->centre = zoom_middle_of(sim, surroundings);
}

/* If it is too large to show whole, the view stays with the body. */
static void show_route(struct world_view *view, const struct sim *sim, const struct route *route,
                       struct box body, struct extent size)
{
    int32_t margin = sim->world->tiled ? 1 : ROUTE_MARGIN;
    struct box whole = box_grown(route->bounds, margin, margin);
    if (!view->zoom_chosen)
        view->zoom_level = zoom_holding_level(sim, size, whole);
    view->centre = zoom_middle_of(sim, whole);
    struct zoom zoom = zoom_make(sim, size, view->zoom_level, view->centre);
    struct box seen = zoom_box(&zoom, route->bounds);
    if (seen.width > size.width && !box_is_empty(body))
        view->centre.x = zoom_middle_of(sim, body).x;
    if (seen.height > size.height && !box_is_empty(body))
        view->centre.y = zoom_middle_of(sim, body).y;
}

static void aim(struct world_view *view, const struct debugger *debugger, const struct route *route,
                struct box body, struct extent size)
{
    const struct sim *sim = debugger->cursor.now.sim;
    if (!subject_same(view->panned_from, debugger->selection))
        view->pan = (struct point){0, 0};
    if (route)
        show_route(view, sim, route, body, size);
    else if (!box_is_empty(body))
        follow(view, sim, body, size);
    else if (debugger->selection.id == NOBODY || !zoom_is_made(&view->zoom))
        show_whole_level(view, sim, size);
    view->zoom =
        zoom_make(sim, size, view->zoom_level,
                  (struct point){view->centre.x + view->pan.x, view->centre.y + view->pan.y});
}

static void paint_pixels(struct debugger_ui *ui, struct strip *heading, struct box box,
                         struct box body)
{
    const struct zoom *zoom = &ui->view.zoom;
    overlays_draw(&ui->overlays, ui->debugger, zoom, (struct extent){box.width, 2 * box.height});
    if (!box_is_empty(body) && !subject_find(ui->debugger->selection, ui->debugger->cursor.now.sim))
        overlays_mark_place(&ui->overlays, zoom, body);
    cells_picture(heading->cells, (struct point){box.left, box.top}, &ui->overlays.picture);

    strip_text(heading, PEN_QUIET, "%" PRId32 ":%" PRId32 " ", zoom->magnification,
               zoom->camera.zoom);
}

static struct point pixel_under(const struct debugger_ui *ui, struct point cell)
{
    struct box pane = ui->layout.panes[PANE_WORLD];
    return (struct point){cell.x - pane.left, 2 * (cell.y - pane.top - 1)};
}

/* The mouse's place; or, while the keys look around, that of a mark in the middle. */
static void paint_pointer(struct debugger_ui *ui, struct strip *heading, struct box box)
{
    const struct world_view *view = &ui->view;
    struct point cell = view->pointer;
    if (!view->has_pointer || !box_contains(box, cell)) {
        if (points_same(view->pan, (struct point){0, 0}))
            return;
        cell = box_middle(box);
        cells_put(heading->cells, cell, '+', PEN_CHOSEN);
    }
    const struct sim *sim = ui->debugger->cursor.now.sim;
    struct point unit = zoom_unit_at(&view->zoom, pixel_under(ui, cell));
    strip_text(heading, PEN_STRONG, " %" PRId32 ",%" PRId32 " ", unit.x, unit.y);
    strip_text(heading, PEN_QUIET, "%s ", sim->world->terrain_at(sim, unit));
}

static void paint_legend(struct debugger_ui *ui, struct strip *heading, bool in_glyphs)
{
    const struct branches *branches = &ui->debugger->branches;
    if (ghost_is_wanted(&ui->debugger->ghost, branches))
        strip_right(heading, (struct pen){COLOUR_GHOST, COLOUR_PANEL, 0}, " ghost: %s ",
                    branches->previous->name.text);
    if (ui->overlays.route || strip_room(heading) < cells_text_width(" ■ hit ⋮ miss "))
        return;
    strip_right(heading, (struct pen){COLOUR_MISS, COLOUR_PANEL, 0}, " %s miss ",
                in_glyphs ? "┌" : "⋮");
    strip_right(heading, (struct pen){COLOUR_BAD, COLOUR_PANEL, 0}, " %s hit",
                in_glyphs ? "✖" : "■");
}

void world_pane_paint(struct debugger_ui *ui, struct strip *heading, struct box box)
{
    struct box body = body_of_selection(ui);
    ui->overlays.route = debugger_ui_route(ui);
    const struct recorded_event *explained = probe_explained(ui->debugger);
    aim(&ui->view, ui->debugger, ui->overlays.route, explained ? explained->probe.box : body,
        (struct extent){box.width, 2 * box.height});
    ui->overlays.display = heading->cells->display;
    bool in_glyphs = zoom_is_in_glyphs(ui->debugger->cursor.now.sim, ui->view.zoom_level);
    if (in_glyphs)
        glyph_overlays_paint(
            &(struct glyph_pane){heading->cells, box, &ui->view.zoom, &ui->overlays}, ui->debugger,
            body);
    else
        paint_pixels(ui, heading, box, body);
    world_labels_paint(ui, heading->cells, box);
    paint_pointer(ui, heading, box);
    paint_legend(ui, heading, in_glyphs);
    /* It is the debugger's, which may drop it. */
    ui->overlays.route = NULL;
}

static int32_t distance_to(struct box box, struct point point)
{
    return abs32(point.x - clamp32(point.x, box.left, box.left + box.width - 1)) +
           abs32(point.y - clamp32(point.y, box.top, box.top + box.height - 1));
}

/* The nearest, and an actor before an object. A second click gives another that is as near. */
static struct subject subject_near(const struct debugger_ui *ui, struct point pixel)
{
    enum { REACH = 4 };
    const struct sim *sim = ui->debugger->cursor.now.sim;
    struct subject nearest = ui->debugger->selection;
    int32_t least = 2 * REACH;
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        struct roster roster = sim->world->roster(sim, family);
        for (size_t i = 0; i < roster.count; i++) {
            const struct entity *entity = roster_at(roster, i);
            struct box body = zoom_box(&ui->view.zoom, sim->world->body(sim, entity));
            int32_t cost = 2 * distance_to(body, pixel);
            if (subject_is(ui->debugger->selection, sim, entity))
                cost++;
            if (entity->removed || cost >= least)
                continue;
            least = cost;
            nearest = subject_of(sim, entity);
        }
    }
    return nearest;
}

void world_pane_click(struct debugger_ui *ui, struct point cell, enum mouse_button button)
{
    struct point pixel = pixel_under(ui, cell);
    struct point unit = zoom_unit_at(&ui->view.zoom, pixel);
    if (button == MOUSE_RIGHT)
        debugger_ui_command(ui, COMMAND_LOGGED, "blame %" PRId32 " %" PRId32, unit.x, unit.y);
    else
        ui->debugger->selection = subject_near(ui, pixel);
}

void world_pane_zoom(struct debugger_ui *ui, int32_t steps)
{
    int32_t least =
        picture_glyph_zoom(ui->debugger->cursor.now.sim) ? GLYPH_ZOOM_LEVEL : LEAST_ZOOM_LEVEL;
    ui->view.zoom_level = clamp32(ui->view.zoom_level + steps, least, MOST_ZOOM_LEVEL);
    ui->view.zoom_chosen = true;
}

void world_pane_pan(struct debugger_ui *ui, struct point direction)
{
    struct world_view *view = &ui->view;
    if (!zoom_is_made(&view->zoom))
        return;
    const struct camera *camera = &view->zoom.camera;
    int32_t stride = PAN_PIXELS * camera->zoom / view->zoom.magnification;
    struct point seen =
        camera_to_world(camera, (struct point){camera->view.width / 2, camera->view.height / 2});
    view->pan = (struct point){seen.x + direction.x * stride - view->centre.x,
                               seen.y + direction.y * stride - view->centre.y};
    view->panned_from = ui->debugger->selection;
}
