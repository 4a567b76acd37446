#include "view/grid/grid_view.h"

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
                            .origin = {floor_div(seen.left, zoom), floor_div(seen.top, zoom)}};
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
