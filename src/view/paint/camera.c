#include "view/paint/camera.h"

#include <assert.h>

static struct extent reduced(struct extent world, int32_t zoom)
{
    return (struct extent){ceiling_div(world.width, zoom), ceiling_div(world.height, zoom)};
}

int32_t camera_fitting_zoom(struct extent world, struct extent view)
{
    return max32(ZOOM_CLOSEST, max32(ceiling_div(world.width, max32(1, view.width)),
                                     ceiling_div(world.height, max32(1, view.height))));
}

int32_t camera_default_zoom(struct extent world, struct extent view)
{
    return min32(ZOOM_FURTHEST, camera_fitting_zoom(world, view));
}

static int32_t clamp_origin(int32_t origin, int32_t world, int32_t view)
{
    return world <= view ? (world - view) / 2 : clamp32(origin, 0, world - view);
}

static void move_to(struct camera *camera, struct point origin)
{
    struct extent world = reduced(camera->world, camera->zoom);
    origin.x = clamp_origin(origin.x, world.width, camera->view.width);
    origin.y = clamp_origin(origin.y, world.height, camera->view.height);
    /* Whole cells are counted up from the bottom, so the top may show one row of spare sky. */
    if (world.height > camera->view.height)
        origin.y -= (world.height - camera->view.height - origin.y) % 2;
    camera->origin = (struct point){origin.x, camera->holds_ground ? camera->origin.y : origin.y};
}

void camera_hold_ground(struct camera *camera, int32_t ground, int32_t kept)
{
    enum { GROUND_SHARE = 8 };
    int32_t height = camera->view.height;
    int32_t resting = ground / camera->zoom + max32(1, height / GROUND_SHARE) - height;
    int32_t row = floor_div(kept, camera->zoom);
    camera->origin.y = clamp32(resting, row - height + 1, row);
    camera->holds_ground = true;
}

struct camera camera_make(struct extent world, struct extent view, int32_t zoom)
{
    assert(zoom >= ZOOM_CLOSEST);
    struct camera camera = {.zoom = zoom, .world = world, .view = view};
    camera_centre_on(&camera, (struct point){world.width / 2, world.height / 2});
    return camera;
}

struct camera camera_whole(struct extent world, int32_t zoom)
{
    return camera_make(world, reduced(world, zoom), zoom);
}

void camera_centre_on(struct camera *camera, struct point world)
{
    move_to(camera, (struct point){floor_div(world.x, camera->zoom) - camera->view.width / 2,
                                   floor_div(world.y, camera->zoom) - camera->view.height / 2});
}

void camera_pan(struct camera *camera, struct point canvas_pixels)
{
    int32_t down = canvas_pixels.y + canvas_pixels.y % 2;
    move_to(camera, (struct point){camera->origin.x + canvas_pixels.x, camera->origin.y + down});
}

/* How far to pan along one axis. Jumps are costly, so they come late and go to the middle. */
static int32_t following_step(int32_t at, int32_t view, bool smoothly)
{
    int32_t margin = view / (smoothly ? 4 : 8);
    int32_t beyond = at - clamp32(at, margin, view - 1 - margin);
    if (beyond == 0)
        return 0;
    return smoothly ? beyond / 3 + sign32(beyond) : at - view / 2;
}

bool camera_follow(struct camera *camera, struct point world, bool smoothly)
{
    struct point at = camera_to_canvas(camera, world);
    struct point before = camera->origin;
    camera_pan(camera, (struct point){following_step(at.x, camera->view.width, smoothly),
                                      following_step(at.y, camera->view.height, smoothly)});
    return !points_same(camera->origin, before);
}

bool camera_approach(struct camera *camera, struct point origin, bool smoothly)
{
    struct point before = camera->origin;
    struct point step = {origin.x - before.x, origin.y - before.y};
    if (smoothly)
        step = (struct point){step.x / 4 + sign32(step.x), step.y / 4 + sign32(step.y)};
    camera_pan(camera, step);
    return !points_same(camera->origin, origin) && !points_same(camera->origin, before);
}

bool camera_shows_all(const struct camera *camera)
{
    return camera_fitting_zoom(camera->world, camera->view) <= camera->zoom;
}

struct box camera_seen(const struct camera *camera)
{
    return (struct box){camera->origin.x * camera->zoom, camera->origin.y * camera->zoom,
                        camera->view.width * camera->zoom, camera->view.height * camera->zoom};
}

struct box camera_box_to_canvas(const struct camera *camera, struct box world)
{
    struct point first = camera_to_canvas(camera, (struct point){world.left, world.top});
    struct point last = camera_to_canvas(
        camera, (struct point){world.left + world.width - 1, world.top + world.height - 1});
    return (struct box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}
