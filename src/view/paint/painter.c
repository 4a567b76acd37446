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

/* Neighbouring digits share a column of their outlines. */
enum { DIGIT_WIDTH = 5, DIGIT_HEIGHT = 7, DIGIT_PITCH = 4 };

struct box number_box(int32_t number, struct point canvas)
{
    int32_t width = DIGIT_WIDTH;
    for (; number >= 10; number /= 10)
        width += DIGIT_PITCH;
    return (struct box){canvas.x - width / 2, canvas.y - DIGIT_HEIGHT + 1, width, DIGIT_HEIGHT};
}

void paint_number(const struct painter *painter, int32_t number, struct point canvas)
{
    char digits[16];
    int32_t length = snprintf(digits, sizeof digits, "%d", number);
    struct sprite_style style = {.zoom = ZOOM_CLOSEST, .plain = painter_is_plain(painter)};
    canvas.x -= (length - 1) * DIGIT_PITCH / 2;
    for (int32_t i = 0; i < length; i++, canvas.x += DIGIT_PITCH) {
        style.image = digits[i] - '0';
        sprite_draw(painter->canvas, art_sprite(painter->art, "digits"), canvas, style);
    }
}
