#include "view/grid/grid_view.h"

#include "screen/palette.h"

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

static uint8_t pixel_at(const struct canvas *canvas, int32_t x, int32_t y)
{
    return canvas->pixels[y * canvas->width + x];
}

static struct rgb average_colour(const struct canvas *canvas, struct box box)
{
    int32_t red = 0;
    int32_t green = 0;
    int32_t blue = 0;
    for (int32_t y = box.top; y < box.top + box.height; y++) {
        for (int32_t x = box.left; x < box.left + box.width; x++) {
            struct rgb rgb = palette_rgb(pixel_at(canvas, x, y));
            red += rgb.red;
            green += rgb.green;
            blue += rgb.blue;
        }
    }
    int32_t count = box.width * box.height;
    return (struct rgb){(uint8_t)(red / count), (uint8_t)(green / count), (uint8_t)(blue / count)};
}

/* The average itself would be muddy, since the palette has few dull colours. */
static uint8_t typical_colour(const struct canvas *canvas, struct box box)
{
    uint8_t average = palette_nearest(average_colour(canvas, box));
    uint8_t best = pixel_at(canvas, box.left, box.top);
    for (int32_t y = box.top; y < box.top + box.height; y++) {
        for (int32_t x = box.left; x < box.left + box.width; x++) {
            uint8_t colour = pixel_at(canvas, x, y);
            if (palette_difference(colour, average) < palette_difference(best, average))
                best = colour;
        }
    }
    return best;
}

static uint8_t resampled(const struct painter *drawn, const struct camera *camera,
                         struct point pixel, enum resampling resampling)
{
    struct point middle = camera_to_world(camera, pixel);
    if (resampling == RESAMPLE_MIDDLE) {
        struct point from = camera_to_canvas(drawn->camera, middle);
        return pixel_at(drawn->canvas, from.x, from.y);
    }
    int32_t zoom = camera->zoom;
    struct box covered = {middle.x - zoom / 2, middle.y - zoom / 2, zoom, zoom};
    return typical_colour(drawn->canvas, camera_box_to_canvas(drawn->camera, covered));
}

void grid_draw(const struct painter *painter, const struct sim *sim, struct grid_layers layers)
{
    int32_t zoom = layers.zoom;
    if (zoom == painter->camera->zoom) {
        draw_directly(painter, sim, layers.draw);
        return;
    }
    struct box seen = camera_seen(painter->camera);
    struct camera camera = {zoom,
                            painter->camera->world,
                            {seen.width / zoom + 2, seen.height / zoom + 2},
                            {floor_div(seen.left, zoom), floor_div(seen.top, zoom)}};
    struct canvas canvas = {0};
    canvas_resize(&canvas, camera.view.width, camera.view.height);
    const struct painter drawn = {&canvas, painter->art, &camera, painter->options};
    draw_directly(&drawn, sim, layers.draw);
    for (struct point to = {0, 0}; to.y < painter->canvas->height; to.y++)
        for (to.x = 0; to.x < painter->canvas->width; to.x++)
            canvas_put(painter->canvas, to.x, to.y,
                       resampled(&drawn, painter->camera, to, layers.resampling));
    canvas_free(&canvas);
}
