/* A burrow as its file gives it. */
#ifndef WEASELS_WORLDS_BURROW_STATE_BURROW_LEVEL_H
#define WEASELS_WORLDS_BURROW_STATE_BURROW_LEVEL_H

#include "sim/level.h"
#include "worlds/burrow/state/mover.h"
#include "worlds/burrow/state/tile.h"
#include "worlds/common/dialogue.h"

enum { BURROW_LONGEST_SIDE = 100 };

struct mover_start {
    enum mover_kind kind;
    struct point cell;
    enum direction facing;
    enum habit habit;
};

struct wire {
    struct point source, target;
};

struct burrow_level {
    struct level common;
    uint8_t *tiles; /* of enum tile, in reading order */
    struct mover_start *movers;
    size_t mover_count;
    struct wire *wires;
    size_t wire_count;
    struct dialogue dialogue;

    /* Worked out by burrow_level_survey. */
    struct point *teleports; /* in reading order */
    size_t teleport_count;
    int32_t egg_count, keeper_count;
    bool has_den;
};

/* Call it once the rest is read. It also puts the wires in the reading order of their targets.
 * False if memory runs out. */
bool burrow_level_survey(struct burrow_level *level);
void burrow_level_free(struct level *level);

/* Below, at or above 0, as `a` comes before, at or after `b`. */
static inline int32_t reading_order(struct point a, struct point b)
{
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static inline size_t burrow_level_area(const struct burrow_level *level)
{
    return (size_t)level->common.width * (size_t)level->common.height;
}

static inline size_t burrow_level_index(const struct burrow_level *level, struct point cell)
{
    return (size_t)cell.y * (size_t)level->common.width + (size_t)cell.x;
}

#endif
