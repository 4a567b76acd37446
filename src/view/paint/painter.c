#include "view/paint/painter.h"

#include <stdio.h>

void paint_on_canvas(const struct painter *painter, const char *name, struct point canvas,
                     struct sprite_style style)
{
    style.zoom = painter->camera->zoom;
    style.plain = painter_is_plain(painter);
    sprite_draw(painter->canvas, art_sprite(painter->art, name), canvas, style);
}

void paint_sprite(const struct painter *painter, const char *name, struct point world,
                  struct sprite_style style)
{
    paint_on_canvas(painter, name, camera_to_canvas(painter->camera, world), style);
}

void paint_standing(const struct painter *painter, const char *name, struct point feet,
                    struct sprite_style style)
{
    paint_on_canvas(painter, name, camera_feet_to_canvas(painter->camera, feet), style);
}

/* Neighbouring figures share a column of their outlines. The times sign follows the ten digits. */
enum { FIGURE_WIDTH = 5, FIGURE_HEIGHT = 7, FIGURE_PITCH = 4, TIMES_IMAGE = 10 };

struct box count_box(int32_t count, struct point canvas)
{
    int32_t width = FIGURE_WIDTH + FIGURE_PITCH;
    for (; count >= 10; count /= 10)
        width += FIGURE_PITCH;
    return (struct box){canvas.x - width / 2, canvas.y - FIGURE_HEIGHT + 1, width, FIGURE_HEIGHT};
}

void paint_count(const struct painter *painter, int32_t count, struct point canvas)
{
    char figures[16];
    int32_t length = snprintf(figures, sizeof figures, "x%d", count);
    struct sprite_style style = {.zoom = ZOOM_CLOSEST, .plain = painter_is_plain(painter)};
    canvas.x -= (length - 1) * FIGURE_PITCH / 2;
    for (int32_t i = 0; i < length; i++, canvas.x += FIGURE_PITCH) {
        style.image = i == 0 ? TIMES_IMAGE : figures[i] - '0';
        sprite_draw(painter->canvas, art_sprite(painter->art, "digits"), canvas, style);
    }
}
