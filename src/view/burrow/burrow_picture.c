#include "view/burrow/burrow_picture.h"

#include "view/burrow/burrow_view.h"
#include "worlds/burrow/burrow_world.h"

struct point burrow_mover_middle(const struct burrow *burrow, const struct mover *mover)
{
    return grid_moving_middle(mover->cell, mover->facing, mover->arrives_at - burrow_now(burrow),
                              mover_is_at_rest(mover) ? 0 : mover->length);
}

static void draw_layers(const struct grid_view *view)
{
    grid_draw_cells(view, view->seen, burrow_ground_draw);
    burrow_wires_draw(view);
    grid_draw_cells(view, view->on_map, burrow_fixture_draw);
    burrow_movers_draw(view);
    grid_draw_cells(view, view->on_map, burrow_effects_draw);
}

static void draw_burrow(const struct painter *painter, const struct sim *sim)
{
    grid_draw(painter, sim, clamp32(painter->camera->zoom, GRID_CLOSEST_DRAWN, ZOOM_FURTHEST),
              draw_layers);
}

const struct world_picture burrow_picture = {
    .world = &burrow_world,
    .unit_pixels = GRID_CELL_PIXELS,
    .draw = draw_burrow,
};
