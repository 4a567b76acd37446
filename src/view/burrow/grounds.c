#include "view/burrow/grounds.h"

enum { BELT_PERIOD = 5 }; /* in frames an image */
enum { FIND_IMAGES = 4 };

static bool is_earth(const struct grid_view *view, struct point cell)
{
    return burrow_tile(burrow_of(view->sim), cell) == TILE_WALL;
}

static bool is_deep_earth(const struct grid_view *view, struct point cell)
{
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (!is_earth(view, point_moved(cell, side, 1)))
            return false;
    return true;
}

void ground_earth(const struct grid_view *view, struct point cell)
{
    paint_cell(view, cell, (struct cell_sprite){"burrow-earth", .image = cell_scatter(cell)});
    if (cell_scatter(cell) < FIND_IMAGES && !painter_is_plain(view->painter) &&
        is_deep_earth(view, cell))
        paint_cell(view, cell, (struct cell_sprite){"burrow-find", .image = cell_scatter(cell)});
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (side != DIRECTION_DOWN && !is_earth(view, point_moved(cell, side, 1)))
            paint_cell(view, cell, (struct cell_sprite){"burrow-rim", .turn = turn_to_face(side)});
    if (!is_earth(view, point_moved(cell, DIRECTION_DOWN, 1)))
        paint_cell(view, cell, (struct cell_sprite){.name = "burrow-face"});
}

void ground_floor(const struct grid_view *view, struct point cell)
{
    paint_cell(view, cell,
               (struct cell_sprite){"burrow-floor",
                                    .image = 2 * cell_scatter(cell) + (cell.x + cell.y) % 2});
    if (is_earth(view, point_moved(cell, DIRECTION_UP, 1)))
        paint_cell(view, cell, (struct cell_sprite){.name = "burrow-shade"});
}

void ground_ice(const struct grid_view *view, struct point cell)
{
    direction_set walled = tile_types[burrow_tile(burrow_of(view->sim), cell)].walled;
    paint_cell(view, cell, (struct cell_sprite){.name = "burrow-ice"});
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (directions_have(walled, side) &&
            directions_have(walled, direction_turned(side, TURN_TO_RIGHT)))
            paint_cell(view, cell,
                       (struct cell_sprite){"burrow-ice-corner", .turn = turn_to_face(side)});
}

void ground_water(const struct grid_view *view, struct point cell)
{
    paint_cell(view, cell,
               (struct cell_sprite){"burrow-water", .image = animation_step(view, RIPPLE_PERIOD)});
}

void ground_force(const struct grid_view *view, struct point cell)
{
    enum direction arrow = tile_types[burrow_tile(burrow_of(view->sim), cell)].arrow;
    paint_cell(view, cell,
               (struct cell_sprite){"burrow-force", animation_step(view, BELT_PERIOD),
                                    .turn = turn_to_face(arrow)});
}
