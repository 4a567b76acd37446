#include "view/grid/grid_view.h"

#include <assert.h>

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

static void paint_cell_around(const struct grid_view *view, struct point middle,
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

void grid_draw_cells(const struct grid_view *view, struct box cells,
                     void (*draw)(const struct grid_view *view, struct point cell))
{
    for (int32_t y = cells.top; y < cells.top + cells.height; y++)
        for (int32_t x = cells.left; x < cells.left + cells.width; x++)
            draw(view, (struct point){x, y});
}

static void draw_directly(const struct painter *painter, const struct sim *sim,
                          void (*draw_layers)(const struct grid_view *view))
{
    struct box seen = grid_cells_under(camera_seen(painter->camera));
    draw_layers(&(struct grid_view){painter, sim, seen, box_overlap(seen, level_bounds(sim->level)),
                                    GRID_CELL_PIXELS / painter->camera->zoom});
}

void grid_draw(const struct painter *painter, const struct sim *sim, int32_t zoom,
               void (*draw_layers)(const struct grid_view *view))
{
    if (zoom == painter->camera->zoom) {
        draw_directly(painter, sim, draw_layers);
        return;
    }
    struct box seen = camera_seen(painter->camera);
    struct camera camera = {zoom,
                            painter->camera->world,
                            {seen.width / zoom + 2, seen.height / zoom + 2},
                            {floor_div(seen.left, zoom), floor_div(seen.top, zoom)}};
    struct canvas drawn = {0};
    canvas_resize(&drawn, camera.view.width, camera.view.height);
    draw_directly(&(struct painter){&drawn, painter->art, &camera, painter->options}, sim,
                  draw_layers);
    for (struct point to = {0, 0}; to.y < painter->canvas->height; to.y++) {
        for (to.x = 0; to.x < painter->canvas->width; to.x++) {
            struct point from = camera_to_canvas(&camera, camera_to_world(painter->camera, to));
            canvas_put(painter->canvas, to.x, to.y, drawn.pixels[from.y * drawn.width + from.x]);
        }
    }
    canvas_free(&drawn);
}
