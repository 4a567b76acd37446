#include "ui/edit/state/edit_view.h"

#include <string.h>

#include "ui/edit/state/editor.h"
#include "view/grid/grid_view.h"
#include "view/picture.h"

/* A field can be seen whole from however far off that takes; a grid's cells must stay apart. */
static int32_t furthest_zoom(const struct sim *sim, struct extent size)
{
    if (sim->world->tiled)
        return ZOOM_COMPACT;
    return max32(ZOOM_FURTHEST, camera_fitting_zoom(picture_extent(sim), size));
}

/* Past the usual zooms there are only the furthest, and any that is in glyphs. */
static bool is_offered(const struct sim *sim, struct extent size, int32_t zoom)
{
    return zoom <= ZOOM_FURTHEST || zoom == picture_glyph_zoom(sim) ||
           zoom == furthest_zoom(sim, size);
}

/* A grid opens whole if it can, and as close as leaves its cells clear. */
static int32_t suitable_zoom(const struct sim *sim, struct extent size)
{
    if (!sim->world->tiled)
        return camera_default_zoom(picture_extent(sim), size);
    int32_t zoom = max32(GRID_CLOSEST_DRAWN, camera_fitting_zoom(picture_extent(sim), size));
    int32_t glyphs = picture_glyph_zoom(sim);
    if (zoom <= (glyphs ? FURTHEST_CLEAR_ZOOM : ZOOM_FURTHEST))
        return zoom;
    return zoom <= glyphs ? glyphs : ZOOM_COMPACT;
}

static int32_t side_width(const struct editor *editor, int32_t room)
{
    return editor->mode->side_width ? editor->mode->side_width(editor, room) : 0;
}

/* The panel gives way to a level that the window would just hold without it. */
static int32_t share_window(const struct editor *editor, struct extent whole, int32_t *side)
{
    const struct sim *sim = editor->live.shown;
    *side = side_width(editor, whole.width);
    int32_t zoom = suitable_zoom(sim, (struct extent){whole.width - *side, whole.height});
    if (editor->view.zoom)
        zoom = min32(editor->view.zoom, furthest_zoom(sim, whole));
    else if (zoom == ZOOM_COMPACT)
        zoom = suitable_zoom(sim, whole);
    if (camera_fitting_zoom(picture_extent(sim), whole) <= zoom)
        *side = side_width(editor, whole.width - picture_extent(sim).width / zoom);
    return zoom;
}

static struct point cursor_in_world(const struct editor *editor)
{
    int32_t unit = editor->view.unit;
    return (struct point){editor->cursor.x * unit + unit / 2, editor->cursor.y * unit + unit / 2};
}

void edit_view_fit(struct editor *editor)
{
    struct edit_view *view = &editor->view;
    struct point window = editor->screen.app->size;
    view->area = (struct box){0, EDIT_ROWS_ABOVE, max32(1, window.x),
                              max32(1, window.y - EDIT_ROWS_ABOVE - EDIT_ROWS_BELOW)};
    const struct sim *sim = editor->live.shown;
    if (!sim)
        return;
    int32_t side;
    struct extent size = {view->area.width, 2 * view->area.height};
    int32_t zoom = share_window(editor, size, &side);
    view->area.width = size.width -= side;
    struct camera fitted = camera_make(picture_extent(sim), size, zoom);
    view->unit = fitted.world.width / sim->level->width;
    view->in_glyphs = sim->world->tiled && zoom > ZOOM_FURTHEST;
    struct camera *camera = &view->camera;
    if (camera->zoom != zoom || memcmp(&camera->view, &size, sizeof size) != 0 ||
        memcmp(&camera->world, &fitted.world, sizeof size) != 0) {
        *camera = fitted;
        camera_centre_on(camera, cursor_in_world(editor));
    }
    if (view->follows_cursor)
        camera_follow(camera, cursor_in_world(editor), false);
    /* So that no row of the screen is shared by two of a grid's. */
    if (sim->world->tiled)
        camera->origin.y -= wrapped(camera->origin.y, 2);
}

void edit_view_zoom(struct editor *editor, int32_t step, bool wraps)
{
    struct edit_view *view = &editor->view;
    const struct sim *sim = editor->live.shown;
    if (!sim)
        return;
    int32_t furthest = furthest_zoom(sim, view->camera.view);
    int32_t zoom = min32(view->camera.zoom + step, furthest);
    while (!is_offered(sim, view->camera.view, zoom))
        zoom += step;
    if (zoom < ZOOM_CLOSEST)
        zoom = wraps ? suitable_zoom(sim, view->camera.view) : ZOOM_CLOSEST;
    if (wraps && (zoom == view->camera.zoom || (sim->world->tiled && zoom > view->camera.zoom)))
        zoom = furthest;
    struct point before = edit_view_middle(view, editor->cursor);
    view->zoom = zoom;
    edit_view_fit(editor);
    struct point after = edit_view_middle(view, editor->cursor);
    if (!view->follows_cursor)
        camera_pan(&view->camera, (struct point){after.x - before.x, after.y - before.y});
}

int32_t edit_view_step(const struct edit_view *view)
{
    return view->unit == 1 ? view->camera.zoom : 1;
}

struct point edit_view_unit_at(const struct edit_view *view, struct point cell)
{
    const struct camera *camera = &view->camera;
    struct point world = {(cell.x - view->area.left + camera->origin.x) * camera->zoom,
                          (2 * (cell.y - view->area.top) + camera->origin.y) * camera->zoom};
    return (struct point){floor_div(world.x, view->unit), floor_div(world.y, view->unit)};
}

struct box edit_view_pixels(const struct edit_view *view, struct box units)
{
    int32_t unit = view->unit;
    return camera_box_to_canvas(
        &view->camera,
        (struct box){units.left * unit, units.top * unit, units.width * unit, units.height * unit});
}

struct box edit_view_cells(const struct edit_view *view, struct box units)
{
    struct box pixels = edit_view_pixels(view, units);
    int32_t first_row = floor_div(pixels.top, 2);
    return (struct box){view->area.left + pixels.left, view->area.top + first_row, pixels.width,
                        floor_div(pixels.top + pixels.height - 1, 2) - first_row + 1};
}

struct point edit_view_middle(const struct edit_view *view, struct point unit)
{
    return box_middle(edit_view_pixels(view, box_around(unit, 0, 0)));
}
