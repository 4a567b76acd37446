/* A picture whose pixels are colours of the xterm 256-colour palette. */
#ifndef WEASELS_SCREEN_CANVAS_H
#define WEASELS_SCREEN_CANVAS_H

#include <stdint.h>

#include "base/geometry.h"

/* A colour of the 6x6x6 cube, each part from 0 to 5, and one of the 24 greys, dark to light. */
#define CUBE(red, green, blue) (16 + 36 * (red) + 6 * (green) + (blue))
#define GREY(level) (232 + (level))

struct canvas {
    int32_t width, height;
    uint8_t *pixels; /* row by row */
};

/* A zeroed canvas is a valid empty one. The pixels are undefined after a change of size. */
void canvas_resize(struct canvas *canvas, int32_t width, int32_t height);
void canvas_free(struct canvas *canvas);

static inline struct box canvas_bounds(const struct canvas *canvas)
{
    return (struct box){0, 0, canvas->width, canvas->height};
}

/* All drawing is clipped to the canvas. */
static inline void canvas_put(struct canvas *canvas, int32_t x, int32_t y, uint8_t colour)
{
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height)
        canvas->pixels[y * canvas->width + x] = colour;
}

void canvas_fill(struct canvas *canvas, struct box box, uint8_t colour);
void canvas_line(struct canvas *canvas, struct point from, struct point to, uint8_t colour);
void canvas_outline(struct canvas *canvas, struct box box, uint8_t colour);

/* Copies `source` in at `corner`, each of its pixels as a square of that many. */
void canvas_paste(struct canvas *canvas, struct point corner, const struct canvas *source,
                  int32_t magnification);

#endif
