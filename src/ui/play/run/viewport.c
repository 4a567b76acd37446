#include "ui/play/run/viewport.h"

#include "ui/play/run/overview.h"
#include "ui/play/run/play.h"
#include "view/picture.h"

/* In cells: how near the mouse must be to an edge, and how far the camera then goes each time. */
enum { EDGE_COLUMNS = 3, EDGE_ROWS = 1, EDGE_STEP = 3 };

static bool same_extent(struct extent a, struct extent b)
{
    return a.width == b.width && a.height == b.height;
}

void viewport_fit(struct play *play)
{
    struct point size = play->screen.app->size;
    struct extent world = picture_extent(play_sim(play));
    struct extent view = {size.x, 2 * max32(2, size.y - HUD_ROWS_ABOVE - HUD_ROWS_BELOW)};
    int32_t zoom = play->viewport.zoom ? play->viewport.zoom : camera_default_zoom(world, view);
    if (camera_fitting_zoom(world, view) > zoom && !play->mode->stage)
        view.height -= 2;
    struct camera *camera = &play->camera;
    if (camera->zoom == zoom && same_extent(camera->view, view) &&
        same_extent(camera->world, world))
        return;
    *camera = camera_make(world, view, zoom);
    camera_centre_on(camera, play->mode->focus(play->controls));
    play->screen.app->changed = true;
}

struct box viewport_area(const struct play *play)
{
    return (struct box){0, HUD_ROWS_ABOVE, play->camera.view.width, play->camera.view.height / 2};
}

/* The mouse is on the lower of a cell's two pixels, since things stand on the ground. */
static struct point canvas_under(struct point cell)
{
    return (struct point){cell.x, 2 * (cell.y - HUD_ROWS_ABOVE) + 1};
}

void viewport_mouse(struct play *play, const struct input_event *event)
{
    if (play->mode->stage) {
        play->mode->stage->mouse(play->controls, event);
        return;
    }
    struct viewport *viewport = &play->viewport;
    bool inside = box_contains(viewport_area(play), event->cell);
    viewport->mouse = (struct input_event){
        .kind = event->kind == INPUT_MOUSE_DRAG ? INPUT_MOUSE_DRAG : INPUT_MOUSE_MOVE,
        .cell = event->cell};
    viewport->mouse_leads |= inside && play->mode->has_cursor;
    if (play->mode->mouse && (inside || event->kind == INPUT_MOUSE_RELEASE))
        play->mode->mouse(play->controls, event,
                          camera_to_world(&play->camera, canvas_under(event->cell)));
}

/* After the camera has moved, another part of the world is under the mouse. */
static void repeat_mouse(struct play *play)
{
    struct input_event mouse = play->viewport.mouse;
    viewport_mouse(play, &mouse);
}

void viewport_zoom(struct play *play, int32_t step, bool wraps)
{
    if (play->mode->stage) {
        play->mode->stage->zoom(play->controls, step, wraps);
        return;
    }
    struct viewport *viewport = &play->viewport;
    struct point focus = play->mode->focus(play->controls);
    int32_t zoom = play->camera.zoom + step;
    viewport->zoom =
        wraps && zoom < ZOOM_CLOSEST ? ZOOM_FURTHEST : clamp32(zoom, ZOOM_CLOSEST, ZOOM_FURTHEST);
    viewport_fit(play);
    if (viewport->mouse_leads && box_contains(viewport_area(play), viewport->mouse.cell)) {
        struct point at = camera_to_canvas(&play->camera, focus);
        struct point under = canvas_under(viewport->mouse.cell);
        camera_pan(&play->camera, (struct point){at.x - under.x, at.y - under.y});
        repeat_mouse(play);
    }
    play_say(play, TONE_PLAIN, "Zoom 1:%d", viewport->zoom);
}

static int32_t edge_push(int32_t at, int32_t length, int32_t edge)
{
    int32_t push = 0;
    if (at < edge)
        push--;
    if (at >= length - edge)
        push++;
    return push;
}

static bool pan_from_edge(struct play *play)
{
    struct box area = viewport_area(play);
    struct point cell = play->viewport.mouse.cell;
    struct point before = play->camera.origin;
    if (!box_contains(area, cell))
        return false;
    camera_pan(&play->camera,
               (struct point){EDGE_STEP * edge_push(cell.x, area.width, EDGE_COLUMNS),
                              2 * edge_push(cell.y - area.top, area.height, EDGE_ROWS)});
    if (points_same(play->camera.origin, before))
        return false;
    repeat_mouse(play);
    return true;
}

bool viewport_pan(struct play *play)
{
    if (play->mode->stage)
        return false;
    if (play->viewport.mouse_leads)
        return pan_from_edge(play);
    return camera_follow(&play->camera, play->mode->focus(play->controls),
                         play->screen.app->display.pans_cheaply);
}

void viewport_paint(struct play *play, struct cells *cells)
{
    struct box area = viewport_area(play);
    if (play->mode->stage) {
        play->mode->stage->paint(play->controls, cells);
        cells->band = (struct picture_band){.top = area.top, .rows = area.height};
        return;
    }
    struct picture_options options = {.display = cells->display};
    struct painter painter = {&play->viewport.canvas, play->screen.app->art, &play->camera,
                              &options};
    play->mode->draw(play->controls, &painter);
    cells_picture(cells, (struct point){area.left, area.top}, painter.canvas);
    struct point origin = {play->camera.origin.x, floor_div(play->camera.origin.y, 2)};
    cells->band = (struct picture_band){area.top, area.height, origin};
    if (!camera_shows_all(&play->camera))
        overview_paint(play, cells);
    if (play->mode->annotate)
        play->mode->annotate(play->controls, cells, area);
}

struct box viewport_body(const struct play *play, const struct entity *entity)
{
    const struct sim *sim = play_sim(play);
    struct box body = sim->world->body(sim, entity);
    int32_t unit = play->camera.world.width / sim->level->width;
    return (struct box){body.left * unit, body.top * unit, body.width * unit, body.height * unit};
}
