/* What the overlays in pixels share. */
#ifndef WEASELS_UI_DEBUGGER_PICTURE_DRAWING_H
#define WEASELS_UI_DEBUGGER_PICTURE_DRAWING_H

#include "ui/debugger/picture/overlays.h"

enum {
    COLOUR_HIT = CUBE(5, 0, 0),
    COLOUR_GAP = CUBE(0, 0, 1),
    COLOUR_BRIGHT = CUBE(5, 5, 5),
};

struct overlay_drawing {
    const struct overlays *overlays;
    struct canvas *canvas;
    const struct zoom *zoom;
    const struct sim *sim;
    struct subject selection;
};

bool drawing_is_colourless(const struct overlay_drawing *drawing);
struct box drawing_visible_part(const struct overlay_drawing *drawing, struct box box);

/* What the world's own picture has at a visible pixel. */
static inline uint8_t drawing_world_pixel(const struct overlay_drawing *drawing, int32_t x,
                                          int32_t y)
{
    const struct canvas *world = &drawing->overlays->unenlarged;
    int32_t times = drawing->zoom->magnification;
    return world->pixels[y / times * world->width + x / times];
}

/* Its gaps are dark, so that it shows against any theme. */
void draw_dotted_outline(const struct overlay_drawing *drawing, struct box box, uint8_t colour);
void draw_cross(struct canvas *canvas, struct point at, int32_t reach, uint8_t colour);

#endif
