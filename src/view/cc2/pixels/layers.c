#include "view/cc2/pixels/layers.h"

struct spot spot_at(const struct grid_view *view, struct point cell)
{
    const struct cc2 *cc2 = cc2_of(view->sim);
    bool sees_all = view->painter->options->shows_secrets;
    return (struct spot){view, cell,
                         cc2_see(cc2, sees_all ? CC2_FULL_SIGHT : cc2_sight_of(cc2), cell)};
}

enum cc2_terrain spot_neighbour(const struct spot *spot, enum direction side)
{
    struct point cell = point_moved(spot->cell, side, 1);
    if (!cc2_is_on_map(cc2_of(spot->view->sim), cell))
        return spot->seen.tile.terrain;
    return spot_at(spot->view, cell).seen.tile.terrain;
}

void paint_spot_sides(const struct spot *spot, direction_set sides, struct cell_sprite sprite)
{
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        sprite.turn = turn_to_face(side);
        if (directions_have(sides, side))
            paint_spot(spot, sprite);
    }
}
