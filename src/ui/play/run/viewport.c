#include "ui/play/run/viewport.h"

#include "ui/play/run/labels.h"
#include "ui/play/run/overview.h"
#include "ui/play/run/play.h"
#include "view/picture.h"

/* From further off, a field's actors are too small to make out. */
enum { FURTHEST_UNASKED = 3 };

static bool same_extent(struct extent a, struct extent b)
{
    return a.width == b.width && a.height == b.height;
}

/* With no row taken for the overview. */
static struct extent full_view(const struct play *play)
{
    struct point size = play->screen.app->size;
    return (struct extent){size.x, 2 * max32(2, size.y - HUD_ROWS_ABOVE - HUD_ROWS_BELOW)};
}

struct camera_brief viewport_brief(const struct play *play)
{
    return play->mode->brief_camera ? play->mode->brief_camera(play->controls)
                                    : (struct camera_brief){0};
}

static int32_t zoom_for(const struct play *play, struct extent world, struct extent view)
{
    if (play->viewport.zoom)
        return play->viewport.zoom;
    int32_t whole = camera_default_zoom(world, view);
    if (play->mode->is_tiled || play->mode->stage)
        return whole;
    struct camera_brief brief = viewport_brief(play);
    int32_t spanning = min32(FURTHEST_UNASKED, ceiling_div(brief.least_span, max32(1, view.width)));
    return min32(whole,
                 max32(spanning, brief.furthest_zoom ? brief.furthest_zoom : FURTHEST_UNASKED));
}

bool viewport_hides_whole(const struct play *play)
{
    int32_t whole = camera_fitting_zoom(play->camera.world, full_view(play));
    return !play->viewport.zoom && whole > play->camera.zoom && whole <= ZOOM_FURTHEST;
}

void viewport_fit(struct play *play)
{
    struct extent world = picture_extent(play_sim(play));
    struct extent view = full_view(play);
    int32_t zoom = zoom_for(play, world, view);
    if (camera_fitting_zoom(world, view) > zoom && !play->mode->stage)
        view.height -= 2;
    struct camera *camera = &play->camera;
    if (camera->zoom == zoom && same_extent(camera->view, view) &&
        same_extent(camera->world, world))
        return;
    *camera = camera_make(world, view, zoom);
    struct point focus = play->mode->focus(play->controls);
    camera_centre_on(camera, focus);
    int32_t ground = viewport_brief(play).ground;
    if (ground)
        camera_hold_ground(camera, ground, focus.y);
    following_restart(play);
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

static void pass_mouse(struct play *play, const struct input_event *event)
{
    bool inside = box_contains(viewport_area(play), event->cell);
    if (play->mode->mouse && (inside || event->kind == INPUT_MOUSE_RELEASE))
        play->mode->mouse(play->controls, event,
                          camera_to_world(&play->camera, canvas_under(event->cell)));
}

void viewport_mouse(struct play *play, const struct input_event *event)
{
    if (play->mode->stage) {
        play->mode->stage->mouse(play->controls, event);
        return;
    }
    struct viewport *viewport = &play->viewport;
    viewport->mouse = (struct input_event){
        .kind = event->kind == INPUT_MOUSE_DRAG ? INPUT_MOUSE_DRAG : INPUT_MOUSE_MOVE,
        .cell = event->cell};
    if (play->mode->has_cursor && box_contains(viewport_area(play), event->cell)) {
        viewport->mouse_leads = true;
        following_note_mouse(play);
    }
    pass_mouse(play, event);
}

void viewport_repeat_mouse(struct play *play)
{
    pass_mouse(play, &play->viewport.mouse);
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
    if (wraps && (zoom < ZOOM_CLOSEST || viewport_hides_whole(play)))
        zoom = ZOOM_FURTHEST;
    viewport->zoom = clamp32(zoom, ZOOM_CLOSEST, ZOOM_FURTHEST);
    viewport_fit(play);
    if (viewport->mouse_leads && box_contains(viewport_area(play), viewport->mouse.cell)) {
        struct point at = camera_to_canvas(&play->camera, focus);
        struct point under = canvas_under(viewport->mouse.cell);
        camera_pan(&play->camera, (struct point){at.x - under.x, at.y - under.y});
        viewport_repeat_mouse(play);
    }
    play_say(play, TONE_PLAIN, "Zoom 1:%d", viewport->zoom);
}

bool viewport_pan(struct play *play)
{
    if (play->mode->stage)
        return false;
    if (play->mode->has_cursor)
        return following_pan(play);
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
    play->viewport.captions.count = 0;
    struct picture_options options = {.display = cells->display,
                                      .captions = &play->viewport.captions};
    struct painter painter = {&play->viewport.canvas, play->screen.app->art, &play->camera,
                              &options};
    play->mode->draw(play->controls, &painter);
    cells_picture(cells, (struct point){area.left, area.top}, painter.canvas);
    struct point origin = {play->camera.origin.x, floor_div(play->camera.origin.y, 2)};
    cells->band = (struct picture_band){area.top, area.height, origin};
    labels_paint_captions(play, cells);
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
