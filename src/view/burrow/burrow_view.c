#include "view/burrow/burrow_view.h"

#include <assert.h>

enum { LARGEST_SIDE = BURROW_CELL_PIXELS / BURROW_CLOSEST_DRAWN };

struct box cell_square_around(const struct burrow_view *view, struct point middle)
{
    struct point at = camera_to_canvas(view->painter->camera, middle);
    return (struct box){at.x - view->side / 2, at.y - view->side / 2, view->side, view->side};
}

static struct point turned_within(struct point pixel, int32_t side, struct cell_sprite sprite)
{
    if (sprite.flip)
        pixel.x = side - 1 - pixel.x;
    for (enum turn turn = TURN_AHEAD; turn < sprite.turn; turn++)
        pixel = (struct point){side - 1 - pixel.y, pixel.x};
    return pixel;
}

void paint_cell_around(const struct burrow_view *view, struct point middle,
                       struct cell_sprite sprite)
{
    const struct painter *painter = view->painter;
    assert(view->side <= LARGEST_SIDE);
    const struct sprite *source = art_sprite(painter->art, sprite.name);
    uint8_t pixels[LARGEST_SIDE * LARGEST_SIDE] = {INK_CLEAR};
    struct canvas upright = {view->side, view->side, pixels};
    struct sprite_style style = {painter->camera->zoom, sprite.image,
                                 .plain = painter_is_plain(painter)};
    sprite_draw(&upright, source, sprite_drawing(source, style.zoom)->anchor, style);

    struct box square = cell_square_around(view, middle);
    for (struct point from = {0, 0}; from.y < view->side; from.y++) {
        for (from.x = 0; from.x < view->side; from.x++) {
            uint8_t colour = pixels[from.y * view->side + from.x];
            struct point to = turned_within(from, view->side, sprite);
            if (colour != INK_CLEAR)
                canvas_put(painter->canvas, square.left + to.x, square.top + to.y, colour);
        }
    }
}

void paint_cell(const struct burrow_view *view, struct point cell, struct cell_sprite sprite)
{
    paint_cell_around(view, burrow_cell_middle(cell), sprite);
}
