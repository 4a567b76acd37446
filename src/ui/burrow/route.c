#include "ui/burrow/route.h"

#include <stdlib.h>

#include "base/must.h"
#include "ui/burrow/legend.h"

static bool is_harmless(const struct burrow *burrow, struct point cell)
{
    enum tile tile = burrow_tile(burrow, cell);
    if (!tile_is_plain_ground(tile))
        return false;
    if (tile_types[tile].shut_by_eggs)
        return burrow->state->eggs == 0;
    return burrow_cell(burrow, cell)->occupant == NOBODY;
}

/* Spreads out from the goal until it touches `from`. */
static enum direction flood(const struct burrow *burrow, struct point from, struct point *queue,
                            bool *reached)
{
    for (size_t next = 0, count = 1; next < count; next++) {
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            struct point cell = point_moved(queue[next], direction, 1);
            if (points_same(cell, from))
                return direction_opposite(direction);
            if (is_harmless(burrow, cell) && !reached[burrow_level_index(burrow->level, cell)]) {
                reached[burrow_level_index(burrow->level, cell)] = true;
                queue[count++] = cell;
            }
        }
    }
    return DIRECTION_NONE;
}

enum direction route_first_step(const struct burrow *burrow, struct point from, struct point goal)
{
    if (burrow_tile(burrow, goal) == TILE_WALL || points_same(from, goal))
        return DIRECTION_NONE;
    size_t area = burrow_level_area(burrow->level);
    struct point *queue = must_allocate(area, sizeof *queue);
    bool *reached = must_allocate(area, sizeof *reached);
    queue[0] = goal;
    reached[burrow_level_index(burrow->level, goal)] = true;
    enum direction direction = flood(burrow, from, queue, reached);
    free(queue);
    free(reached);
    return direction;
}
