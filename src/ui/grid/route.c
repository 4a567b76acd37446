#include "ui/grid/route.h"

#include <stdlib.h>

#include "base/must.h"

struct flood {
    struct box bounds;
    bool *reached;
    struct point *cells; /* those reached, nearest first */
    size_t count;
};

static bool *reached_mark(const struct flood *flood, struct point cell)
{
    struct box bounds = flood->bounds;
    return &flood->reached[(cell.y - bounds.top) * bounds.width + cell.x - bounds.left];
}

static void reach(struct flood *flood, struct point cell)
{
    *reached_mark(flood, cell) = true;
    flood->cells[flood->count++] = cell;
}

/* Spreads out from the goal until it touches `from`. */
static enum direction spread(struct flood *flood, struct grid_game game, struct point from)
{
    for (size_t next = 0; next < flood->count; next++) {
        for (enum direction outward = 0; outward < DIRECTION_COUNT; outward++) {
            struct point cell = point_moved(flood->cells[next], outward, 1);
            enum direction way = direction_opposite(outward);
            if (!box_contains(flood->bounds, cell) || *reached_mark(flood, cell) ||
                !game.rules->is_open(game.sim, cell, way))
                continue;
            if (points_same(cell, from))
                return way;
            if (game.rules->is_harmless(game.sim, cell))
                reach(flood, cell);
        }
    }
    return DIRECTION_NONE;
}

enum direction route_first_step(struct grid_game game, struct box bounds, struct point from,
                                struct point goal)
{
    if (!box_contains(bounds, goal) || points_same(from, goal))
        return DIRECTION_NONE;
    size_t area = (size_t)bounds.width * (size_t)bounds.height;
    struct flood flood = {.bounds = bounds,
                          .reached = must_allocate(area, sizeof *flood.reached),
                          .cells = must_allocate(area, sizeof *flood.cells)};
    reach(&flood, goal);
    enum direction way = spread(&flood, game, from);
    free(flood.cells);
    free(flood.reached);
    return way;
}
