/* The picture of a running world: a pure function of its state, a camera and these options. */
#ifndef WEASELS_VIEW_PICTURE_H
#define WEASELS_VIEW_PICTURE_H

#include "view/art.h"
#include "view/camera.h"
#include "view/canvas.h"
#include "view/cells.h"

struct world;

/* Zeroed options give the full picture, as a player with 256 colours sees it. */
struct picture_options {
    struct display display;
    bool aiming;         /* the shotgun points at `aimed_actor`, whose shield is up */
    int32_t aimed_actor; /* an id */
    bool has_cursor;     /* trees sway when `cursor` brushes them */
    struct point cursor; /* in world pixels */
};

/* What every part of a picture draws with. */
struct painter {
    struct canvas *canvas;
    const struct art *art;
    const struct camera *camera;
    const struct picture_options *options;
};

/* Whether to draw the plain picture: black sky, flat ground and bright sprites. */
static inline bool display_is_plain(struct display display)
{
    return display.colours != COLOURS_256 || display.ascii;
}

/* The world's size in pixels, for its camera. */
struct extent picture_extent(const struct world *world);

/* Sizes the canvas to the camera's view, and draws every pixel of it. */
void picture_draw(const struct painter *painter, const struct world *world);

/* Draws the named sprite at a place in the world. The painter sets the style's zoom and `plain`. */
void paint_sprite(const struct painter *painter, const char *name, struct point world,
                  struct sprite_style style);

#endif
