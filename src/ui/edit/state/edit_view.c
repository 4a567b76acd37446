#include "ui/edit/state/edit_view.h"

#include <string.h>

#include "ui/edit/state/editor.h"
#include "view/picture.h"

/* A field can be seen whole from however far off that takes; a grid's cells must stay apart. */
static int32_t furthest_zoom(const struct sim *sim, struct extent size)
{
    if (sim->world->tiled)
        return max32(ZOOM_FURTHEST, picture_glyph_zoom(sim));
    return max32(ZOOM_FURTHEST, camera_fitting_zoom(picture_extent(sim), size));
}

static int32_t suitable_zoom(const struct sim *sim, struct extent size)
{
    int32_t zoom = camera_default_zoom(picture_extent(sim), size);
    return picture_glyph_zoom(sim) && zoom > FURTHEST_CLEAR_ZOOM ? picture_glyph_zoom(sim) : zoom;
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
    int32_t side = editor->mode->side_width ? editor->mode->side_width(editor) : 0;
    view->area = (struct box){0, EDIT_ROWS_ABOVE, max32(1, window.x - side),
                              max32(1, window.y - EDIT_ROWS_ABOVE - EDIT_ROWS_BELOW)};
    const struct sim *sim = editor->live.shown;
    if (!sim)
        return;
    struct extent size = {view->area.width, 2 * view->area.height};
    int32_t zoom =
        view->zoom ? min32(view->zoom, furthest_zoom(sim, size)) : suitable_zoom(sim, size);
    struct camera fitted = camera_make(picture_extent(sim), size, zoom);
    view->unit = fitted.world.width / sim->level->width;
    view->in_glyphs = zoom == picture_glyph_zoom(sim);
    struct camera *camera = &view->camera;
    if (camera->zoom != zoom || memcmp(&camera->view, &size, sizeof size) != 0 ||
        memcmp(&camera->world, &fitted.world, sizeof size) != 0) {
        *camera = fitted;
        camera_centre_on(camera, cursor_in_world(editor));
    }
    if (view->follows_cursor)
        camera_follow(camera, cursor_in_world(editor), false);
}

void edit_view_zoom(struct editor *editor, int32_t step, bool wraps)
{
    struct edit_view *view = &editor->view;
    const struct sim *sim = editor->live.shown;
    if (!sim)
        return;
    int32_t furthest = furthest_zoom(sim, view->camera.view);
    int32_t zoom = view->camera.zoom + step;
    /* Past the usual zooms there is only the furthest. */
    if (zoom > ZOOM_FURTHEST)
        zoom = step > 0 ? furthest : ZOOM_FURTHEST;
    if (zoom < ZOOM_CLOSEST)
        zoom = wraps ? suitable_zoom(sim, view->camera.view) : ZOOM_CLOSEST;
    if (wraps && zoom == view->camera.zoom)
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
    /* In a grid, a cell that two rows share goes to the one that shows in its lower half. */
    int32_t lower = view->unit > 1 ? camera->zoom : 0;
    return (struct point){floor_div(world.x, view->unit), floor_div(world.y + lower, view->unit)};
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
    /* Glyphs keep to whole rows, wherever the camera stands. */
    int32_t top = pixels.top + (view->in_glyphs ? wrapped(view->camera.origin.y, 2) : 0);
    int32_t first_row = floor_div(top, 2);
    return (struct box){view->area.left + pixels.left, view->area.top + first_row, pixels.width,
                        floor_div(top + pixels.height - 1, 2) - first_row + 1};
}

struct point edit_view_middle(const struct edit_view *view, struct point unit)
{
    return box_middle(edit_view_pixels(view, box_around(unit, 0, 0)));
}
