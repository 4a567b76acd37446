#include "worlds/burrow/format/warnings.h"

#include <stdlib.h>

/* Where a keeper could ever stand, if every weasel, block, slide and drop of water allowed it. */
struct flood {
    const struct burrow_level *level;
    bool *wired, *reached; /* for each cell */
    struct point *queue;
    size_t count;
};

static const struct tile_type *type_at(const struct burrow_level *level, struct point cell)
{
    return &tile_types[level->tiles[burrow_level_index(level, cell)]];
}

static bool could_admit(const struct flood *flood, struct point cell)
{
    const struct tile_type *type = type_at(flood->level, cell);
    bool changes = type->on_bump || flood->wired[burrow_level_index(flood->level, cell)];
    return (type->admits & ADMITS_KEEPERS) ||
           (changes && (tile_types[type->becomes].admits & ADMITS_KEEPERS));
}

static void reach(struct flood *flood, struct point cell)
{
    if (!box_contains(level_bounds(&flood->level->common), cell))
        return;
    bool *reached = &flood->reached[burrow_level_index(flood->level, cell)];
    if (!*reached)
        flood->queue[flood->count++] = cell;
    *reached = true;
}

static void spread(struct flood *flood)
{
    const struct burrow_level *level = flood->level;
    bool has_teleported = false;
    for (size_t next = 0; next < flood->count; next++) {
        struct point cell = flood->queue[next];
        if (level->tiles[burrow_level_index(level, cell)] == TILE_TELEPORT && !has_teleported) {
            has_teleported = true;
            for (size_t i = 0; i < level->teleport_count; i++)
                reach(flood, level->teleports[i]);
        }
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            struct point beside = point_moved(cell, direction, 1);
            if (box_contains(level_bounds(&level->common), beside) && could_admit(flood, beside))
                reach(flood, beside);
        }
    }
}

static void flood_from_keepers(struct flood *flood)
{
    const struct burrow_level *level = flood->level;
    for (size_t i = 0; i < level->mover_count; i++)
        if (level->movers[i].kind == MOVER_KEEPER)
            reach(flood, level->movers[i].cell);
    for (size_t i = 0; i < level->wire_count; i++) {
        size_t target = burrow_level_index(level, level->wires[i].target);
        flood->wired[target] = true;
        if (level->tiles[target] == TILE_DEN)
            reach(flood, level->wires[i].target);
    }
    spread(flood);
}

static void warn(const struct flood *flood, const struct document *document)
{
    bool has_exit = false;
    bool reaches_exit = false;
    for (size_t i = 0; i < burrow_level_area(flood->level); i++) {
        bool is_exit =
            flood->level->tiles[i] == TILE_EXIT || flood->level->tiles[i] == TILE_EXIT_PENALTY;
        has_exit = has_exit || is_exit;
        reaches_exit = reaches_exit || (is_exit && flood->reached[i]);
    }
    int32_t line = document_find(document, "map", NULL)->line;
    if (!has_exit)
        DOCUMENT_WARN(document, line, "there is no exit, so it cannot be won; put an %c in the map",
                      tile_types[TILE_EXIT].letter);
    else if (!reaches_exit)
        DOCUMENT_WARN(document, line,
                      "every exit is shut off by walls, or by doors that have no wire");
}

void burrow_warn_of_slips(const struct burrow_level *level, const struct document *document)
{
    if (!document->problems->warnings)
        return;
    size_t area = burrow_level_area(level);
    struct flood flood = {level, calloc(area, sizeof(bool)), calloc(area, sizeof(bool)),
                          .queue = calloc(area, sizeof(struct point))};
    if (flood.wired && flood.reached && flood.queue) {
        flood_from_keepers(&flood);
        warn(&flood, document);
    }
    free(flood.wired);
    free(flood.reached);
    free(flood.queue);
}
