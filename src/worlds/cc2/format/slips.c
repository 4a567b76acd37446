#include "worlds/cc2/format/slips.h"

#include "base/array.h"
#include "worlds/cc2/format/reach.h"
#include "worlds/cc2/state/survey.h"

struct inspection {
    const struct cc2_level *level;
    const char *path;
    int32_t line;
    struct problems *problems;
};

#define WARN(inspection, ...)                                                                      \
    problems_warn((inspection)->problems, (inspection)->path, (inspection)->line, __VA_ARGS__)

static cell_index first_of(const struct cc2_level *level, enum cc2_terrain terrain)
{
    for (cell_index at = 0; at < cc2_level_area(level); at++)
        if (level->tiles[at].terrain == terrain)
            return at;
    return NO_CELL;
}

static void check_exits(const struct inspection *inspection)
{
    const struct cc2_level *level = inspection->level;
    struct cc2_reach before_sockets;
    struct cc2_reach in_all;
    if (!cc2_find_reach(level, false, &before_sockets) || !cc2_find_reach(level, true, &in_all))
        return;
    if (first_of(level, CC2_EXIT) == NO_CELL)
        WARN(inspection, "there is no exit, so it cannot be won");
    else if (!in_all.has_exit)
        WARN(inspection, "every exit is shut off by walls, or by doors that have no key");
    else if (!before_sockets.has_exit && before_sockets.chips < level->survey->chip_count)
        WARN(inspection, "every exit is behind a socket, but only %d of %d chips can be reached",
             before_sockets.chips, level->survey->chip_count);
}

static void check_buttons(const struct inspection *inspection)
{
    static const struct {
        enum cc2_terrain button;
        const char *target;
    } needs[] = {
        {CC2_RED_BUTTON, "clone_machine"},
        {CC2_BROWN_BUTTON, "trap"},
        {CC2_ORANGE_BUTTON, "flame jet"},
    };
    const struct cc2_level *level = inspection->level;
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        cell_index at = first_of(level, needs[i].button);
        if (at == NO_CELL || level->survey->sites[at].link != NO_CELL)
            continue;
        struct point place = cc2_place_of(level, at);
        WARN(inspection, "the %s at %d %d finds no %s to work",
             cc2_terrain_types[needs[i].button].name, place.x, place.y, needs[i].target);
    }
}

static void check_tunnels(const struct inspection *inspection)
{
    const struct cc2_level *level = inspection->level;
    for (cell_index at = 0; at < cc2_level_area(level); at++) {
        if (!(level->tiles[at].tunnels & ~level->tiles[at].wires))
            continue;
        struct point place = cc2_place_of(level, at);
        WARN(inspection, "the tunnel at %d %d has no wire on its side", place.x, place.y);
        return;
    }
}

void cc2_warn_of_slips(const struct cc2_level *level, const char *path, int32_t line,
                       struct problems *problems)
{
    if (!problems->warnings)
        return;
    const struct inspection inspection = {level, path, line, problems};
    check_exits(&inspection);
    check_buttons(&inspection);
    check_tunnels(&inspection);
}
