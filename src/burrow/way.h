/* The four directions on a grid. */
#ifndef WEASELS_BURROW_WAY_H
#define WEASELS_BURROW_WAY_H

#include "base/geometry.h"

enum way { WAY_UP, WAY_RIGHT, WAY_DOWN, WAY_LEFT, WAY_COUNT, WAY_NONE = WAY_COUNT };

/* In quarters, clockwise. */
enum way_turn { WAY_AHEAD, WAY_TO_RIGHT, WAY_BACK, WAY_TO_LEFT };

#define WAY_NAMES "up", "right", "down", "left"
extern const char *const way_names[];

/* A set of WAY_BITs. */
typedef uint32_t way_set;
#define WAY_BIT(way) (UINT32_C(1) << (way))

static inline bool ways_have(way_set ways, enum way way)
{
    return ways & WAY_BIT(way);
}

static inline enum way way_turned(enum way way, enum way_turn turn)
{
    return (enum way)(((uint32_t)way + (uint32_t)turn) % WAY_COUNT);
}

static inline enum way way_opposite(enum way way)
{
    return way_turned(way, WAY_BACK);
}

/* The point `distance` steps that way. */
static inline struct point way_from(struct point from, enum way way, int32_t distance)
{
    return (struct point){from.x + ((way == WAY_RIGHT) - (way == WAY_LEFT)) * distance,
                          from.y + ((way == WAY_DOWN) - (way == WAY_UP)) * distance};
}

/* The ways that lessen an offset, the longer axis first and the vertical on a tie. Returns how
 * many there are: an axis with no offset is left out. */
int32_t ways_toward(struct point offset, enum way ways[2]);

#endif
