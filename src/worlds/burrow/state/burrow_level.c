#include "worlds/burrow/state/burrow_level.h"

#include <stdlib.h>

#include "base/array.h"

static int compare_wires(const void *first, const void *second)
{
    const struct wire *a = first;
    const struct wire *b = second;
    int32_t order = reading_order(a->target, b->target);
    return order != 0 ? order : reading_order(a->source, b->source);
}

static bool list_teleport(struct burrow_level *level, size_t *capacity, struct point cell)
{
    struct point *teleports =
        array_reserve(level->teleports, capacity, level->teleport_count + 1, sizeof cell);
    if (!teleports)
        return false;
    level->teleports = teleports;
    teleports[level->teleport_count++] = cell;
    return true;
}

bool burrow_level_survey(struct burrow_level *level)
{
    if (level->wire_count > 0)
        qsort(level->wires, level->wire_count, sizeof *level->wires, compare_wires);
    for (size_t i = 0; i < level->mover_count; i++)
        if (level->movers[i].kind == MOVER_KEEPER)
            level->keeper_count++;

    size_t capacity = 0;
    for (struct point cell = {0, 0}; cell.y < level->common.height; cell.y++) {
        for (cell.x = 0; cell.x < level->common.width; cell.x++) {
            enum tile tile = level->tiles[burrow_level_index(level, cell)];
            if (tile == TILE_EGG)
                level->egg_count++;
            if (tile == TILE_DEN)
                level->has_den = true;
            if (tile == TILE_TELEPORT && !list_teleport(level, &capacity, cell))
                return false;
        }
    }
    return true;
}

void burrow_level_free(struct level *level)
{
    struct burrow_level *burrow = (struct burrow_level *)level;
    free(burrow->tiles);
    free(burrow->movers);
    free(burrow->wires);
    free(burrow->teleports);
    dialogue_free(&burrow->dialogue);
    free(burrow);
}
