/* What every part of a picture draws with, and how it puts a sprite in the world. */
#ifndef WEASELS_VIEW_PAINT_PAINTER_H
#define WEASELS_VIEW_PAINT_PAINTER_H

#include "screen/canvas.h"
#include "screen/cells.h"
#include "view/paint/art.h"
#include "view/paint/camera.h"
#include "view/paint/captions.h"

struct painter;

/* Zeroed options give the full picture, as a player with 256 colours sees it. */
struct picture_options {
    struct display display;
    bool aiming;         /* the shotgun points at `aimed_actor`, whose shield is up */
    int32_t aimed_actor; /* an id */
    bool has_cursor;     /* trees sway when `cursor` brushes them */
    struct point cursor; /* in world pixels */
    bool shows_secrets;  /* what a level hides from its player is drawn, for the debugger */
    /* If not NULL, captions are added here. Otherwise crowds are counted in pixels. */
    struct captions *captions;
    /* In a field, it draws over the scenery and behind all else. It may be NULL. */
    void (*underlay)(const void *context, const struct painter *painter);
    const void *underlay_context;
};

struct painter {
    struct canvas *canvas;
    const struct art *art;
    const struct camera *camera;
    const struct picture_options *options;
};

static inline bool painter_is_plain(const struct painter *painter)
{
    return display_is_plain(painter->options->display);
}

/* Each draws the named sprite, and sets the style's zoom and `plain`. */
void paint_sprite(const struct painter *painter, const char *name, struct point world,
                  struct sprite_style style);
/* For what has its bottom row at `feet`, so that it meets the ground exactly at every zoom. */
void paint_standing(const struct painter *painter, const char *name, struct point feet,
                    struct sprite_style style);
void paint_on_canvas(const struct painter *painter, const char *name, struct point canvas,
                     struct sprite_style style);

/* "×5" in small outlined figures, with the middle of its bottom row at `canvas`. */
void paint_count(const struct painter *painter, int32_t count, struct point canvas);
/* The canvas pixels that such a count covers. */
struct box count_box(int32_t count, struct point canvas);

#endif
