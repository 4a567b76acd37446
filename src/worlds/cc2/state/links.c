#include "worlds/cc2/state/links.h"

#include <stdlib.h>

#include "worlds/cc2/state/ring.h"

/* Going backward twice round the map, the last target met is the first one forward. */
static void link_forward(const struct cc2_level *level, struct cc2_site *sites)
{
    cell_index trap = NO_CELL;
    cell_index machine = NO_CELL;
    for (int32_t round = 0; round < 2; round++)
        for (cell_index at = cc2_level_area(level) - 1; at >= 0; at--) {
            enum cc2_terrain terrain = level->tiles[at].terrain;
            sites[at].link = NO_CELL;
            if (cc2_terrain_is_trap(terrain))
                trap = at;
            else if (terrain == CC2_CLONE_MACHINE)
                machine = at;
            else if (terrain == CC2_BROWN_BUTTON)
                sites[at].link = trap;
            else if (terrain == CC2_RED_BUTTON)
                sites[at].link = machine;
        }
}

/* For each cell, the first ring that has a flame jet. So no button need search empty rings. */
static int32_t *measure_to_jets(const struct cc2_level *level)
{
    enum { FAR = 4 * CC2_LONGEST_SIDE };
    int32_t width = level->common.width;
    int32_t area = cc2_level_area(level);
    int32_t *distances = calloc((size_t)area, sizeof *distances);
    if (!distances)
        return NULL;
    for (cell_index at = 0; at < area; at++) {
        int32_t left = at % width > 0 ? distances[at - 1] : FAR;
        int32_t above = at >= width ? distances[at - width] : FAR;
        distances[at] = cc2_terrain_is_jet(level->tiles[at].terrain) ? 0 : min32(left, above) + 1;
    }
    for (cell_index at = area - 1; at >= 0; at--) {
        int32_t right = at % width < width - 1 ? distances[at + 1] : FAR;
        int32_t below = at + width < area ? distances[at + width] : FAR;
        distances[at] = min32(distances[at], min32(right, below) + 1);
    }
    return distances;
}

static cell_index first_jet_on_ring(const struct cc2_level *level, cell_index button,
                                    int32_t radius)
{
    if (radius > max32(level->common.width, level->common.height) + 1)
        return NO_CELL;
    struct point centre = cc2_place_of(level, button);
    for (int32_t i = 0; i < ring_length(radius); i++) {
        struct point place = ring_place(centre, radius, i);
        if (box_contains(level_bounds(&level->common), place) &&
            cc2_terrain_is_jet(level->tiles[cc2_index_of(level, place)].terrain))
            return cc2_index_of(level, place);
    }
    return NO_CELL;
}

bool cc2_link_buttons(const struct cc2_level *level, struct cc2_site *sites)
{
    link_forward(level, sites);
    int32_t *distances = NULL;
    for (cell_index at = 0; at < cc2_level_area(level); at++) {
        if (level->tiles[at].terrain != CC2_ORANGE_BUTTON)
            continue;
        if (!distances)
            distances = measure_to_jets(level);
        if (!distances)
            return false;
        sites[at].link = first_jet_on_ring(level, at, distances[at]);
    }
    free(distances);
    return true;
}
