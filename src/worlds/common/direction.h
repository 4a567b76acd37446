/* The four directions on a grid. */
#ifndef WEASELS_WORLDS_COMMON_DIRECTION_H
#define WEASELS_WORLDS_COMMON_DIRECTION_H

#include "base/geometry.h"

enum direction { DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_COUNT, DIRECTION_NONE = DIRECTION_COUNT };

/* In quarters, clockwise. */
enum turn { TURN_AHEAD, TURN_TO_RIGHT, TURN_BACK, TURN_TO_LEFT };

#define DIRECTION_NAMES "up", "right", "down", "left"
extern const char *const direction_names[];

/* A set of WAY_BITs. */
typedef uint32_t direction_set;
#define DIRECTION_BIT(direction) (UINT32_C(1) << (direction))

static inline bool directions_have(direction_set directions, enum direction direction)
{
    return directions & DIRECTION_BIT(direction);
}

static inline enum direction direction_turned(enum direction direction, enum turn turn)
{
    return (enum direction)(((uint32_t)direction + (uint32_t)turn) % DIRECTION_COUNT);
}

static inline enum direction direction_opposite(enum direction direction)
{
    return direction_turned(direction, TURN_BACK);
}

/* The point `distance` steps that way. */
static inline struct point point_moved(struct point from, enum direction direction, int32_t distance)
{
    return (struct point){from.x + ((direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT)) * distance,
                          from.y + ((direction == DIRECTION_DOWN) - (direction == DIRECTION_UP)) * distance};
}

/* The ways that lessen an offset, the longer axis first and the vertical on a tie. Returns how
 * many there are: an axis with no offset is left out. */
int32_t directions_toward(struct point offset, enum direction directions[2]);

#endif
