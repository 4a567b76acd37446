#include "worlds/cc2/format/reach.h"

#include <stdlib.h>

struct flood {
    const struct cc2_level *level;
    bool through_sockets;
    bool has_item[CC2_ITEM_COUNT];
    bool *reached; /* for each cell */
    cell_index *queue;
    size_t count;
};

static bool could_admit(const struct flood *flood, enum cc2_terrain terrain)
{
    bool can_blast = flood->has_item[CC2_DYNAMITE];
    switch (terrain) {
    case CC2_STEEL_WALL:
        return false;
    case CC2_SOCKET:
        return flood->through_sockets;
    case CC2_WALL:
    case CC2_CUSTOM_WALL:
    case CC2_INVISIBLE_WALL:
    case CC2_HIDDEN_WALL:
    case CC2_REAL_BLUE_WALL:
    case CC2_REAL_GREEN_WALL:
        return can_blast;
    case CC2_RED_DOOR:
    case CC2_BLUE_DOOR:
    case CC2_YELLOW_DOOR:
    case CC2_GREEN_DOOR:
        return can_blast || flood->has_item[CC2_RED_KEY + terrain - CC2_RED_DOOR];
    default:
        return true;
    }
}

static bool is_teleport(const struct cc2_tile *tile)
{
    enum cc2_footing footing = cc2_tile_type(tile)->footing;
    return footing == CC2_HARD_TELEPORT || footing == CC2_SOFT_TELEPORT;
}

static void reach_cell(struct flood *flood, cell_index at)
{
    if (!flood->reached[at])
        flood->queue[flood->count++] = at;
    flood->reached[at] = true;
}

/* A gate is a stop on the way between blue teleports. */
static void reach_teleports(struct flood *flood)
{
    const struct cc2_tile *tiles = flood->level->tiles;
    for (cell_index at = 0; at < cc2_level_area(flood->level); at++)
        if (is_teleport(&tiles[at]) || cc2_terrain_is_gate(tiles[at].terrain))
            reach_cell(flood, at);
}

static void spread(struct flood *flood)
{
    const struct cc2_level *level = flood->level;
    bool has_teleported = false;
    for (size_t next = 0; next < flood->count; next++) {
        cell_index at = flood->queue[next];
        if (is_teleport(&level->tiles[at]) && !has_teleported) {
            has_teleported = true;
            reach_teleports(flood);
        }
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            struct point beside = point_moved(cc2_place_of(level, at), way, 1);
            if (box_contains(level_bounds(&level->common), beside) &&
                could_admit(flood, level->tiles[cc2_index_of(level, beside)].terrain))
                reach_cell(flood, cc2_index_of(level, beside));
        }
    }
}

/* A yellow teleport can be carried off, by a ghost even through walls, and put down anywhere. */
static void flood_from_players(struct flood *flood)
{
    const struct cc2_level *level = flood->level;
    bool is_boundless = false;
    for (cell_index at = 0; at < cc2_level_area(level); at++) {
        flood->has_item[level->tiles[at].item] = true;
        is_boundless = is_boundless || level->tiles[at].terrain == CC2_YELLOW_TELEPORT;
    }
    for (cell_index at = 0; is_boundless && at < cc2_level_area(level); at++)
        reach_cell(flood, at);
    for (size_t i = 0; i < level->actor_count; i++)
        if (cc2_kinds_have(CC2_PLAYERS, level->actors[i].kind))
            reach_cell(flood, level->actors[i].at);
    spread(flood);
}

static struct cc2_reach take_stock(const struct flood *flood)
{
    struct cc2_reach reach = {0};
    for (size_t i = 0; i < flood->count; i++) {
        const struct cc2_tile *tile = &flood->level->tiles[flood->queue[i]];
        reach.has_exit = reach.has_exit || tile->terrain == CC2_EXIT;
        reach.chips += cc2_item_types[tile->item].is_counted || tile->item == CC2_EXTRA_CHIP;
    }
    return reach;
}

bool cc2_find_reach(const struct cc2_level *level, bool through_sockets, struct cc2_reach *reach)
{
    size_t area = (size_t)cc2_level_area(level);
    struct flood flood = {level, through_sockets, .reached = calloc(area, sizeof(bool)),
                          .queue = calloc(area, sizeof(cell_index))};
    bool has_room = flood.reached && flood.queue;
    if (has_room) {
        flood_from_players(&flood);
        *reach = take_stock(&flood);
    }
    free(flood.reached);
    free(flood.queue);
    return has_room;
}
