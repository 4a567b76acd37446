/* What the layers of the scenery's picture share. */
#ifndef WEASELS_VIEW_FIELD_SCENERY_SCENERY_VIEW_H
#define WEASELS_VIEW_FIELD_SCENERY_SCENERY_VIEW_H

#include "view/field/scenery/patch_grid.h"
#include "view/paint/painter.h"
#include "view/paint/theme.h"
#include "worlds/field/state/field.h"

/* A place is a canvas pixel counted from the world's corner instead of the view's. Patterns depend
 * on places alone, so that a pan only shifts them. */
struct scenery_view {
    const struct painter *painter;
    const struct field *field;
    const struct theme *theme;
    struct point origin; /* the place of the canvas's corner */
    int32_t zoom, tic;
    int32_t waterline; /* the first row of places that is water */
    int32_t horizon;   /* the same, but not below the level */
    struct patch_grid grid;
};

static inline void scenery_view_put(const struct scenery_view *view, int32_t x, int32_t y,
                                    uint8_t colour)
{
    canvas_put(view->painter->canvas, x - view->origin.x, y - view->origin.y, colour);
}

static inline void scenery_view_fill(const struct scenery_view *view, struct box box,
                                     uint8_t colour)
{
    box.left -= view->origin.x;
    box.top -= view->origin.y;
    canvas_fill(view->painter->canvas, box, colour);
}

/* From further off than sprites are drawn for, they are left out. */
static inline void scenery_view_sprite(const struct scenery_view *view, const struct sprite *sprite,
                                       struct point place, struct sprite_style style)
{
    style.zoom = view->zoom;
    if (style.zoom <= ZOOM_FURTHEST)
        sprite_draw(view->painter->canvas, sprite,
                    (struct point){place.x - view->origin.x, place.y - view->origin.y}, style);
}

/* The places that the canvas shows. */
static inline struct box scenery_view_seen(const struct scenery_view *view)
{
    const struct canvas *canvas = view->painter->canvas;
    return (struct box){view->origin.x, view->origin.y, canvas->width, canvas->height};
}

/* What lies over anything that is seen against the sky, and is not solid. */
enum veil scenery_view_veil(const struct scenery_view *view);

/* The layers, from the back to the front. */
void sky_draw(const struct scenery_view *view);
void ridge_draw(const struct scenery_view *view, int32_t index);
void walls_draw(const struct scenery_view *view);
void props_draw(const struct scenery_view *view);
void homeland_draw(const struct scenery_view *view);
void ground_draw(const struct scenery_view *view);
void water_draw(const struct scenery_view *view);

#endif
