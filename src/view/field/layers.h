/* The layers of a field's picture, from the back to the front. */
#ifndef WEASELS_VIEW_FIELD_LAYERS_H
#define WEASELS_VIEW_FIELD_LAYERS_H

#include "view/field/survey.h"
#include "view/paint/painter.h"
#include "view/paint/theme.h"
#include "worlds/field/state/field.h"

/* What the layers of the landscape share. A place is a canvas pixel counted from the world's corner
 * instead of the view's. Patterns depend on places alone, so that a pan only shifts them. */
struct scenery_view {
    const struct painter *painter;
    const struct field *field;
    const struct theme *theme;
    struct point origin; /* the place of the canvas's corner */
    int32_t zoom, tic;
    int32_t waterline; /* the first row of places that is water */
    int32_t horizon;   /* the same, but not below the level */
    struct survey survey;
};

static inline void landscape_put(const struct scenery_view *landscape, int32_t x, int32_t y,
                                 uint8_t colour)
{
    canvas_put(landscape->painter->canvas, x - landscape->origin.x, y - landscape->origin.y,
               colour);
}

static inline void landscape_fill(const struct scenery_view *landscape, struct box box,
                                  uint8_t colour)
{
    box.left -= landscape->origin.x;
    box.top -= landscape->origin.y;
    canvas_fill(landscape->painter->canvas, box, colour);
}

/* From further off than sprites are drawn for, they are left out. */
static inline void landscape_sprite(const struct scenery_view *landscape,
                                    const struct sprite *sprite, struct point place,
                                    struct sprite_style style)
{
    style.zoom = landscape->zoom;
    if (style.zoom <= ZOOM_FURTHEST)
        sprite_draw(landscape->painter->canvas, sprite,
                    (struct point){place.x - landscape->origin.x, place.y - landscape->origin.y},
                    style);
}

/* The places that the canvas shows. */
static inline struct box landscape_seen(const struct scenery_view *landscape)
{
    const struct canvas *canvas = landscape->painter->canvas;
    return (struct box){landscape->origin.x, landscape->origin.y, canvas->width, canvas->height};
}

void sky_draw(const struct scenery_view *landscape);
void ridge_draw(const struct scenery_view *landscape, int32_t index);
void walls_draw(const struct scenery_view *landscape);
void props_draw(const struct scenery_view *landscape);
void ground_draw(const struct scenery_view *landscape);
void water_draw(const struct scenery_view *landscape);

void object_draw(const struct painter *painter, const struct field *field,
                 const struct object *object);
void effects_draw(const struct painter *painter, const struct field *field);
void weasels_draw(const struct painter *painter, const struct field *field);
void cat_draw(const struct painter *painter, const struct cat *cat);
void crowds_draw(const struct painter *painter, const struct field *field);

#endif
