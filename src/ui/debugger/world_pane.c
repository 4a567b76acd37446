/* The world, following the selection. */
#include <inttypes.h>

#include "ui/debugger/panes.h"

enum { PAN_PIXELS = 12 };

static bool looks_away(const struct lens *lens, struct extent size, struct box body)
{
    struct box seen = lens_box(lens, body);
    struct point margin = {(size.width - seen.width) / 4, (size.height - seen.height) / 4};
    return seen.left < margin.x || seen.left + seen.width > size.width - margin.x ||
           seen.top < margin.y || seen.top + seen.height > size.height - margin.y;
}

/* It holds still while the selection is well in view, so that a step shows as a step. */
static void aim(struct gaze *gaze, const struct debugger *debugger, struct extent size)
{
    const struct sim *sim = debugger->cursor.now.sim;
    const struct entity *focus = subject_find(debugger->focus, sim);
    struct box body =
        focus ? lens_surroundings(sim, sim->world->body(sim, focus)) : (struct box){0};
    if (!subject_same(gaze->panned_from, debugger->focus))
        gaze->pan = (struct point){0, 0};
    if (debugger->focus.id == NOBODY)
        gaze->centre = lens_middle_of(sim, level_bounds(sim->level));
    if (!gaze->power_chosen && debugger->focus.id == NOBODY)
        gaze->power =
            1 - camera_default_zoom(lens_make(sim, size, 0, gaze->centre).camera.world, size);
    else if (!gaze->power_chosen && focus)
        gaze->power = lens_fitting_power(sim, size, body);

    struct lens lens = lens_make(sim, size, gaze->power, gaze->centre);
    if (focus && looks_away(&lens, size, body))
        gaze->centre = lens_middle_of(sim, body);
    gaze->lens =
        lens_make(sim, size, gaze->power,
                  (struct point){gaze->centre.x + gaze->pan.x, gaze->centre.y + gaze->pan.y});
}

void world_pane_paint(struct desk *desk, struct strip *heading, struct box box)
{
    struct extent size = {box.width, 2 * box.height};
    const struct lens *lens = &desk->gaze.lens;
    aim(&desk->gaze, desk->debugger, size);
    desk->xray.display = heading->cells->display;
    xray_draw(&desk->xray, desk->debugger, lens, size);
    cells_picture(heading->cells, (struct point){box.left, box.top}, &desk->xray.picture);

    strip_text(heading, PEN_QUIET, "%" PRId32 ":%" PRId32 " ", lens->magnification,
               lens->camera.zoom);
    strip_right(heading, (struct pen){COLOUR_MISS, COLOUR_PANEL, 0}, " ⋮ miss ");
    strip_right(heading, (struct pen){COLOUR_BAD, COLOUR_PANEL, 0}, " ■ hit");
}

static int32_t distance_to(struct box box, struct point point)
{
    return abs32(point.x - clamp32(point.x, box.left, box.left + box.width - 1)) +
           abs32(point.y - clamp32(point.y, box.top, box.top + box.height - 1));
}

/* The nearest, and an actor before an object. A second click gives another that is as near. */
static struct subject subject_near(const struct desk *desk, struct point pixel)
{
    enum { REACH = 4 };
    const struct sim *sim = desk->debugger->cursor.now.sim;
    struct subject nearest = desk->debugger->focus;
    int32_t least = 2 * REACH;
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        struct roster roster = sim->world->roster(sim, family);
        for (size_t i = 0; i < roster.count; i++) {
            const struct entity *entity = roster_at(roster, i);
            struct box body = lens_box(&desk->gaze.lens, sim->world->body(sim, entity));
            int32_t cost =
                2 * distance_to(body, pixel) + subject_is(desk->debugger->focus, sim, entity);
            if (entity->removed || cost >= least)
                continue;
            least = cost;
            nearest = subject_of(sim, entity);
        }
    }
    return nearest;
}

void world_pane_click(struct desk *desk, struct point cell, enum mouse_button button)
{
    struct box pane = desk->layout.panes[PANE_WORLD];
    struct point pixel = {cell.x - pane.left, 2 * (cell.y - pane.top - 1)};
    struct point unit = lens_unit_at(&desk->gaze.lens, pixel);
    if (button == MOUSE_RIGHT)
        desk_command(desk, true, "blame %" PRId32 " %" PRId32, unit.x, unit.y);
    else
        desk->debugger->focus = subject_near(desk, pixel);
}

void world_pane_zoom(struct desk *desk, int32_t steps)
{
    desk->gaze.power = clamp32(desk->gaze.power + steps, LEAST_POWER, MOST_POWER);
    desk->gaze.power_chosen = true;
}

void world_pane_pan(struct desk *desk, struct point way)
{
    struct gaze *gaze = &desk->gaze;
    const struct camera *camera = &gaze->lens.camera;
    int32_t stride = PAN_PIXELS * camera->zoom / max32(1, gaze->lens.magnification);
    struct point seen =
        camera_to_world(camera, (struct point){camera->view.width / 2, camera->view.height / 2});
    gaze->pan = (struct point){seen.x + way.x * stride - gaze->centre.x,
                               seen.y + way.y * stride - gaze->centre.y};
    gaze->panned_from = desk->debugger->focus;
}
