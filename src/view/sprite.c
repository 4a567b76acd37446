#include "view/sprite.h"

#include <stddef.h>

#include "view/palette.h"

const struct drawing *sprite_drawing(const struct sprite *sprite, int32_t zoom)
{
    return &sprite->drawings[clamp32(zoom, ZOOM_CLOSEST, ZOOM_FURTHEST) - 1];
}

static void put_ink(uint8_t *pixel, struct ink ink, const struct sprite_style *style)
{
    uint8_t colour = style->plain ? ink.plain : ink.full;
    if (colour == INK_CLEAR)
        return;
    if (style->tint != INK_CLEAR)
        colour = style->tint;
    *pixel = style->ghost && !style->plain ? palette_mix(colour, *pixel, 35) : colour;
}

void sprite_draw(struct canvas *canvas, const struct sprite *sprite, struct point at,
                 struct sprite_style style)
{
    const struct drawing *drawing = sprite ? sprite_drawing(sprite, style.zoom) : NULL;
    if (!drawing || drawing->images == 0)
        return;
    int32_t last = drawing->width - 1;
    int32_t image = wrapped(style.image, drawing->images);
    struct box whole = {at.x - (style.flip ? last - drawing->anchor.x : drawing->anchor.x),
                        at.y - drawing->anchor.y, drawing->width, drawing->height};
    struct box seen = box_overlap(whole, (struct box){0, 0, canvas->width, canvas->height});
    for (int32_t y = seen.top; y < seen.top + seen.height; y++) {
        const struct ink *row =
            &drawing->inks[((y - whole.top) * drawing->images + image) * drawing->width];
        for (int32_t x = seen.left; x < seen.left + seen.width; x++)
            put_ink(&canvas->pixels[y * canvas->width + x],
                    row[style.flip ? last - (x - whole.left) : x - whole.left], &style);
    }
}
