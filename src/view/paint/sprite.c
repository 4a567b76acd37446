#include "view/paint/sprite.h"

#include <stddef.h>

#include "screen/palette.h"

const struct drawing *sprite_drawing(const struct sprite *sprite, int32_t zoom)
{
    return &sprite->drawings[clamp32(zoom, ZOOM_CLOSEST, ZOOM_FURTHEST) - 1];
}

/* One image of a drawing, in its place on the canvas. */
struct placed_image {
    struct canvas *canvas;
    const struct ink *inks;
    int32_t stride;
    struct box box;
    struct sprite_style style;
};

static inline uint8_t colour_at(const struct placed_image *placed, int32_t x, int32_t y)
{
    if (!box_contains(placed->box, (struct point){x, y}))
        return INK_CLEAR;
    x -= placed->box.left;
    struct ink ink = placed->inks[(y - placed->box.top) * placed->stride +
                                  (placed->style.flip ? placed->box.width - 1 - x : x)];
    return placed->style.plain ? ink.plain : ink.full;
}

/* A dark pixel, such as a nose, is its own outline. */
static bool needs_outline(uint8_t colour)
{
    enum { DARK = 60 };
    return colour != INK_CLEAR && palette_brightness(colour) >= DARK;
}

/* Every pixel of an outline is sent again as it moves, so there is none where the coat shows, or
 * within a crowd. The
 * plain picture's colours are too few to judge by. */
static bool is_outline(const struct placed_image *placed, int32_t x, int32_t y, uint8_t behind)
{
    const struct sprite_style *style = &placed->style;
    return style->coat != INK_CLEAR &&
           (needs_outline(colour_at(placed, x - 1, y)) ||
            needs_outline(colour_at(placed, x + 1, y)) ||
            needs_outline(colour_at(placed, x, y + 1))) &&
           (style->plain || (behind != style->coat && !colours_contrast(style->coat, behind)));
}

static void draw_pixel(const struct placed_image *placed, int32_t x, int32_t y)
{
    const struct sprite_style *style = &placed->style;
    uint8_t *pixel = &placed->canvas->pixels[y * placed->canvas->width + x];
    uint8_t colour = colour_at(placed, x, y);
    if (colour != INK_CLEAR) {
        colour = style->tint != INK_CLEAR ? style->tint : colour_veiled(colour, style->veil);
        *pixel = style->ghost && !style->plain ? palette_mix(colour, *pixel, 25) : colour;
    } else if (is_outline(placed, x, y, *pixel)) {
        *pixel = COLOUR_OUTLINE;
    }
}

void sprite_draw(struct canvas *canvas, const struct sprite *sprite, struct point at,
                 struct sprite_style style)
{
    const struct drawing *drawing = sprite ? sprite_drawing(sprite, style.zoom) : NULL;
    if (!drawing || drawing->images == 0)
        return;
    int32_t anchor_x = style.flip ? drawing->width - 1 - drawing->anchor.x : drawing->anchor.x;
    struct box box = {at.x - anchor_x, at.y - drawing->anchor.y, drawing->width, drawing->height};
    struct placed_image placed = {canvas,
                                  &drawing->inks[wrapped(style.image, drawing->images) * box.width],
                                  drawing->images * box.width, box, style};
    if (style.coat != INK_CLEAR)
        box = (struct box){box.left - 1, box.top - 1, box.width + 2, box.height + 1};
    box = box_overlap(box, canvas_bounds(canvas));
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++)
            draw_pixel(&placed, x, y);
}
