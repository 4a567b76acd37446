#include "view/picture.h"

void paint_sprite(const struct painter *painter, const char *name, struct point world,
                  struct sprite_style style)
{
    style.zoom = painter->camera->zoom;
    style.plain = display_is_plain(painter->options->display);
    sprite_draw(painter->canvas, art_sprite(painter->art, name),
                camera_to_canvas(painter->camera, world), style);
}
