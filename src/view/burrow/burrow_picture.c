#include "view/burrow/burrow_picture.h"

#include "view/burrow/burrow_view.h"
#include "worlds/burrow/burrow_world.h"

struct point burrow_cell_middle(struct point cell)
{
    return (struct point){cell.x * BURROW_CELL_PIXELS + BURROW_CELL_PIXELS / 2,
                          cell.y * BURROW_CELL_PIXELS + BURROW_CELL_PIXELS / 2};
}

struct point burrow_mover_middle(const struct burrow *burrow, const struct mover *mover)
{
    struct point middle = burrow_cell_middle(mover->cell);
    if (mover_is_at_rest(mover))
        return middle;
    int32_t frames_left = mover->arrives_at - burrow_now(burrow);
    return point_moved(middle, mover->facing, -frames_left * BURROW_CELL_PIXELS / mover->length);
}

struct point burrow_cell_under(struct point pixel)
{
    return (struct point){floor_div(pixel.x, BURROW_CELL_PIXELS),
                          floor_div(pixel.y, BURROW_CELL_PIXELS)};
}

static void draw_cells(const struct burrow_view *view, struct box cells,
                       void (*draw)(const struct burrow_view *view, struct point cell))
{
    for (int32_t y = cells.top; y < cells.top + cells.height; y++)
        for (int32_t x = cells.left; x < cells.left + cells.width; x++)
            draw(view, (struct point){x, y});
}

static void draw_layers(const struct painter *painter, const struct burrow *burrow)
{
    struct box seen = camera_seen(painter->camera);
    struct point first = burrow_cell_under((struct point){seen.left, seen.top});
    struct point last =
        burrow_cell_under((struct point){seen.left + seen.width - 1, seen.top + seen.height - 1});
    const struct burrow_view view = {painter,
                                     burrow,
                                     {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1},
                                     BURROW_CELL_PIXELS / painter->camera->zoom};
    struct box on_map = box_overlap(view.seen, level_bounds(burrow->sim.level));
    draw_cells(&view, view.seen, burrow_ground_draw);
    burrow_wires_draw(&view);
    draw_cells(&view, on_map, burrow_fixture_draw);
    burrow_movers_draw(&view);
    draw_cells(&view, on_map, burrow_effects_draw);
}

/* Draws the same part of the world at another zoom, and takes the nearest pixels from that. */
static void draw_through(const struct painter *painter, const struct burrow *burrow, int32_t zoom)
{
    struct box seen = camera_seen(painter->camera);
    struct camera camera = {zoom,
                            painter->camera->world,
                            {seen.width / zoom + 2, seen.height / zoom + 2},
                            {floor_div(seen.left, zoom), floor_div(seen.top, zoom)}};
    struct canvas drawn = {0};
    canvas_resize(&drawn, camera.view.width, camera.view.height);
    draw_layers(&(struct painter){&drawn, painter->art, &camera, painter->options}, burrow);
    for (struct point to = {0, 0}; to.y < painter->canvas->height; to.y++) {
        for (to.x = 0; to.x < painter->canvas->width; to.x++) {
            struct point from = camera_to_canvas(&camera, camera_to_world(painter->camera, to));
            canvas_put(painter->canvas, to.x, to.y, drawn.pixels[from.y * drawn.width + from.x]);
        }
    }
    canvas_free(&drawn);
}

static void draw_burrow(const struct painter *painter, const struct sim *sim)
{
    const struct burrow *burrow = burrow_of(sim);
    int32_t zoom = clamp32(painter->camera->zoom, BURROW_CLOSEST_DRAWN, ZOOM_FURTHEST);
    if (zoom == painter->camera->zoom)
        draw_layers(painter, burrow);
    else
        draw_through(painter, burrow, zoom);
}

const struct world_picture burrow_picture = {
    .world = &burrow_world,
    .unit_pixels = BURROW_CELL_PIXELS,
    .draw = draw_burrow,
};
