#include "view/field/dotted.h"

#include <math.h>

#include "screen/palette.h"

enum { DOT_GAP = 3 };

static void put_contrasting(struct canvas *canvas, int32_t x, int32_t y)
{
    enum { LIGHT = 175 };
    if (!box_contains(canvas_bounds(canvas), (struct point){x, y}))
        return;
    uint8_t *pixel = &canvas->pixels[y * canvas->width + x];
    *pixel = palette_brightness(*pixel) > LIGHT ? GREY(4) : CUBE(5, 5, 5);
}

void dotted_ring(const struct painter *painter, struct point world, int32_t radius)
{
    struct point centre = camera_to_canvas(painter->camera, world);
    float reach = (float)radius / (float)painter->camera->zoom;
    int32_t dots = 4 * max32(1, (int32_t)(reach * (float)M_PI / 2 / DOT_GAP));
    for (int32_t i = 0; i < dots; i++) {
        float angle = 2 * (float)M_PI * (float)i / (float)dots;
        put_contrasting(painter->canvas, centre.x + (int32_t)lroundf(cosf(angle) * reach),
                        centre.y + (int32_t)lroundf(sinf(angle) * reach));
    }
}

void dotted_box(const struct painter *painter, struct box world)
{
    struct box box = camera_box_to_canvas(painter->camera, world);
    for (int32_t x = 0; x < box.width; x += 2) {
        put_contrasting(painter->canvas, box.left + x, box.top);
        put_contrasting(painter->canvas, box.left + x, box.top + box.height - 1);
    }
    for (int32_t y = 2; y < box.height - 1; y += 2) {
        put_contrasting(painter->canvas, box.left, box.top + y);
        put_contrasting(painter->canvas, box.left + box.width - 1, box.top + y);
    }
}

void dotted_line(struct canvas *canvas, struct point from, struct point to)
{
    enum { LONGEST = 1 << 15 };
    int32_t length = max32(abs32(to.x - from.x), abs32(to.y - from.y));
    for (int32_t along = 0; along < length && length < LONGEST; along += 2)
        put_contrasting(canvas, from.x + (to.x - from.x) * along / length,
                        from.y + (to.y - from.y) * along / length);
}

void dotted_line_up(struct canvas *canvas, struct point from, int32_t top)
{
    for (int32_t y = from.y; y > top; y -= DOT_GAP)
        put_contrasting(canvas, from.x, y);
}
