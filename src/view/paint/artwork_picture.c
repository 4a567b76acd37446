#include "view/paint/artwork_picture.h"

#include "screen/palette.h"

_Static_assert((int)ARTWORK_ZOOMS == (int)ZOOM_FURTHEST,
               "artwork is derived for each zoom of play");

/* The plain picture's sky is black, and without colours only bright pixels show. So every colour is
 * made bright, but for dark marks within a lighter body, such as eyes. */
static uint8_t plain_ink(const struct raster *image, int32_t x, int32_t y)
{
    enum { DARK = 64, TINGE = 24, BRIGHT = 120 };
    struct rgba pixel = raster_at(image, x, y);
    int32_t most = max32(pixel.red, max32(pixel.green, pixel.blue));
    int32_t least = min32(pixel.red, min32(pixel.green, pixel.blue));
    if (most < DARK && !raster_is_edge(image, x, y))
        return CUBE(0, 0, 0);
    if (most - least < TINGE)
        return CUBE(5, 5, 5);
    int32_t middle = (most + least) / 2;
    uint8_t hue = (uint8_t)CUBE(pixel.red > middle ? 5 : 0, pixel.green > middle ? 5 : 0,
                                pixel.blue > middle ? 5 : 0);
    return palette_brightness(hue) >= BRIGHT ? hue : palette_mix(hue, CUBE(5, 5, 5), 50);
}

static uint8_t ink_at(const struct painter *painter, const struct raster *image, struct point at,
                      bool is_prop)
{
    struct rgba pixel = raster_at(image, at.x, at.y);
    if (!rgba_is_opaque(pixel))
        return INK_CLEAR;
    if (!painter_is_plain(painter)) {
        uint8_t colour = palette_nearest((struct rgb){pixel.red, pixel.green, pixel.blue});
        return is_prop ? colour_unreserved(colour) : colour;
    }
    if (is_prop && !raster_is_edge(image, at.x, at.y))
        return INK_CLEAR;
    return plain_ink(image, at.x, at.y);
}

void paint_artwork(const struct painter *painter, const struct artwork *artwork, struct point feet,
                   struct artwork_style style)
{
    /* Further off than it is derived for, pixels of the smallest drawing are passed over. */
    int32_t zoom = painter->camera->zoom;
    int32_t drawn = min32(zoom, ARTWORK_ZOOMS);
    const struct artwork_drawing *drawing = &artwork->drawings[drawn - 1];
    struct raster image = artwork_image(drawing, style.image);
    struct point foot = camera_feet_to_canvas(painter->camera, feet);
    int32_t reach = max32(drawing->anchor, image.width - 1 - drawing->anchor);
    struct box box = {foot.x - reach, foot.y - image.height + 1, 2 * reach + 1, image.height};
    box = box_overlap(box, canvas_bounds(painter->canvas));
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++) {
            struct point at = {drawing->anchor +
                                   (style.flip ? foot.x - x : x - foot.x) * zoom / drawn,
                               image.height - 1 - (foot.y - y) * zoom / drawn};
            uint8_t ink = ink_at(painter, &image, at, style.is_prop);
            if (ink != INK_CLEAR)
                canvas_put(painter->canvas, x, y, ink);
        }
}
