#include "view/grid/cell_sprite.h"

#include <assert.h>

#include "screen/palette.h"

enum { LARGEST_SIDE = GRID_CELL_PIXELS / GRID_CLOSEST_DRAWN };

static struct box cell_square_around(const struct grid_view *view, struct point middle)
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

static bool is_inked(const struct canvas *canvas, struct point pixel)
{
    return box_contains(canvas_bounds(canvas), pixel) &&
           canvas->pixels[pixel.y * canvas->width + pixel.x] != INK_CLEAR;
}

static bool is_beside_ink(const struct canvas *canvas, struct point pixel)
{
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (is_inked(canvas, point_moved(pixel, side, 1)))
            return true;
    return false;
}

/* What one pixel of the upright drawing makes of the colour behind it. */
static uint8_t laid_over(const struct canvas *upright, struct point pixel,
                         const struct cell_sprite *sprite, uint8_t behind)
{
    enum { OUTLINE_SHADE = -3, DARK = 64 };
    uint8_t colour =
        colour_among(sprite->shades, upright->pixels[pixel.y * upright->width + pixel.x]);
    if (colour != INK_CLEAR)
        return sprite->blend ? sprite->blend(colour, behind) : colour;
    if (sprite->outlined && palette_brightness(behind) > DARK && is_beside_ink(upright, pixel))
        return palette_shade(behind, OUTLINE_SHADE);
    return behind;
}

static void draw_upright(struct canvas *upright, const struct painter *painter,
                         const struct cell_sprite *sprite)
{
    const struct sprite *source = art_sprite(painter->art, sprite->name);
    struct sprite_style style = {painter->camera->zoom, sprite->image,
                                 .plain = painter_is_plain(painter)};
    const struct drawing *drawing = sprite_drawing(source, style.zoom);
    struct point at = {drawing->anchor.x + (upright->width - drawing->width) / 2,
                       drawing->anchor.y + (upright->height - drawing->height) / 2};
    sprite_draw(upright, source, at, style);
}

void paint_cell_around(const struct grid_view *view, struct point middle, struct cell_sprite sprite)
{
    assert(view->side <= LARGEST_SIDE);
    uint8_t pixels[LARGEST_SIDE * LARGEST_SIDE] = {INK_CLEAR};
    struct canvas upright = {view->side, view->side, pixels};
    draw_upright(&upright, view->painter, &sprite);

    struct canvas *canvas = view->painter->canvas;
    struct box square = cell_square_around(view, middle);
    for (struct point from = {0, 0}; from.y < view->side; from.y++) {
        for (from.x = 0; from.x < view->side; from.x++) {
            struct point to = turned_within(from, view->side, sprite);
            to = (struct point){square.left + to.x, square.top + to.y};
            if (!box_contains(canvas_bounds(canvas), to))
                continue;
            uint8_t *pixel = &canvas->pixels[to.y * canvas->width + to.x];
            *pixel = laid_over(&upright, from, &sprite, *pixel);
        }
    }
}

void paint_cell(const struct grid_view *view, struct point cell, struct cell_sprite sprite)
{
    paint_cell_around(view, grid_cell_middle(cell), sprite);
}

void paint_figure(const struct grid_view *view, struct point middle, struct cell_sprite sprite)
{
    if (painter_is_plain(view->painter))
        canvas_fill(view->painter->canvas, cell_square_around(view, middle), CUBE(0, 0, 0));
    paint_cell_around(view, middle, sprite);
}
