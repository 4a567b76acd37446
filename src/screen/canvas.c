#include "screen/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"

void canvas_resize(struct canvas *canvas, int32_t width, int32_t height)
{
    if (canvas->pixels && canvas->width == width && canvas->height == height)
        return;
    free(canvas->pixels);
    *canvas = (struct canvas){width, height, must_allocate((size_t)width * (size_t)height, 1)};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (struct canvas){0};
}

void canvas_fill(struct canvas *canvas, struct box box, uint8_t colour)
{
    box = box_overlap(box, canvas_bounds(canvas));
    if (box_is_empty(box))
        return;
    size_t stride = (size_t)canvas->width;
    uint8_t *row = &canvas->pixels[box.top * canvas->width + box.left];
    /* Backdrops are drawn in columns, for which a call a pixel is dear. */
    if (box.width == 1)
        for (size_t y = 0; y < (size_t)box.height; y++)
            row[y * stride] = colour;
    else
        for (size_t y = 0; y < (size_t)box.height; y++)
            memset(&row[y * stride], colour, (size_t)box.width);
}

void canvas_line(struct canvas *canvas, struct point from, struct point to, uint8_t colour)
{
    int32_t dx = to.x - from.x;
    int32_t dy = to.y - from.y;
    int32_t steps = max32(1, max32(abs32(dx), abs32(dy)));
    for (int32_t i = 0; i <= steps; i++)
        canvas_put(canvas, from.x + floor_div(2 * dx * i + steps, 2 * steps),
                   from.y + floor_div(2 * dy * i + steps, 2 * steps), colour);
}

void canvas_outline(struct canvas *canvas, struct box box, uint8_t colour)
{
    if (box_is_empty(box))
        return;
    canvas_fill(canvas, (struct box){box.left, box.top, box.width, 1}, colour);
    canvas_fill(canvas, (struct box){box.left, box.top + box.height - 1, box.width, 1}, colour);
    canvas_fill(canvas, (struct box){box.left, box.top, 1, box.height}, colour);
    canvas_fill(canvas, (struct box){box.left + box.width - 1, box.top, 1, box.height}, colour);
}

void canvas_paste(struct canvas *canvas, struct point corner, const struct canvas *source,
                  int32_t magnification)
{
    struct box box = box_overlap((struct box){corner.x, corner.y, source->width * magnification,
                                              source->height * magnification},
                                 canvas_bounds(canvas));
    for (int32_t y = box.top; !box_is_empty(box) && y < box.top + box.height; y++) {
        const uint8_t *from = &source->pixels[(y - corner.y) / magnification * source->width];
        uint8_t *to = &canvas->pixels[y * canvas->width];
        if (magnification == 1)
            memcpy(&to[box.left], &from[box.left - corner.x], (size_t)box.width);
        else
            for (int32_t x = box.left; x < box.left + box.width; x++)
                to[x] = from[(x - corner.x) / magnification];
    }
}
