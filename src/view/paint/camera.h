/* Which part of a world a canvas shows, and how small. */
#ifndef WEASELS_VIEW_PAINT_CAMERA_H
#define WEASELS_VIEW_PAINT_CAMERA_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

/* Play uses 1:1 to 1:4. A thumbnail or an overview may stand further off. */
enum { ZOOM_CLOSEST = 1, ZOOM_FURTHEST = 4 };

struct extent {
    int32_t width, height;
};

struct camera {
    int32_t zoom;        /* world pixels along each side of a canvas pixel */
    struct extent world; /* in world pixels */
    struct extent view;  /* in canvas pixels */
    /* The canvas's top left corner, in canvas pixels from the world's. It is negative on an axis
     * where the world is smaller than the view. Pans change y by whole cells, two pixels each. */
    struct point origin;
    bool holds_ground; /* so only camera_hold_ground moves it up or down */
};

/* The closest zoom that shows the whole world, however far off that is. */
int32_t camera_fitting_zoom(struct extent world, struct extent view);
/* The same, but no further than ZOOM_FURTHEST. */
int32_t camera_default_zoom(struct extent world, struct extent view);

/* A camera on the middle of the world. */
struct camera camera_make(struct extent world, struct extent view, int32_t zoom);
/* A camera whose view is exactly the world. */
struct camera camera_whole(struct extent world, int32_t zoom);

/* These never look past the world's edge, and centre a world that is smaller than the view. */
void camera_centre_on(struct camera *camera, struct point world);
void camera_pan(struct camera *camera, struct point canvas_pixels);

/* Puts a row of the world a little above the bottom, or as near to that as leaves row `kept` in
 * sight. This may look past the world's top or bottom. */
void camera_hold_ground(struct camera *camera, int32_t ground, int32_t kept);

/* Keeps a point clear of the edges: smoothly, a little on each call, or else in one jump. Returns
 * whether the camera moved; call it again for the next picture until it does not. */
bool camera_follow(struct camera *camera, struct point world, bool smoothly);

/* Goes to an origin in the same way. Returns whether it has further to go. */
bool camera_approach(struct camera *camera, struct point origin, bool smoothly);

bool camera_shows_all(const struct camera *camera);
/* What the view covers, in world pixels; it may reach outside the world. */
struct box camera_seen(const struct camera *camera);

static inline struct point camera_to_canvas(const struct camera *camera, struct point world)
{
    return (struct point){floor_div(world.x, camera->zoom) - camera->origin.x,
                          floor_div(world.y, camera->zoom) - camera->origin.y};
}

/* The same for something that stands: the canvas pixel above the one that shows its ground. */
static inline struct point camera_feet_to_canvas(const struct camera *camera, struct point feet)
{
    struct point ground = camera_to_canvas(camera, (struct point){feet.x, feet.y + 1});
    return (struct point){ground.x, ground.y - 1};
}

/* The middle of the world pixels that a canvas pixel stands for. */
static inline struct point camera_to_world(const struct camera *camera, struct point canvas)
{
    return (struct point){(canvas.x + camera->origin.x) * camera->zoom + camera->zoom / 2,
                          (canvas.y + camera->origin.y) * camera->zoom + camera->zoom / 2};
}

/* Every canvas pixel that a world box touches. */
struct box camera_box_to_canvas(const struct camera *camera, struct box world);

#endif
