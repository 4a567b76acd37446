/* The four directions on a grid. */
#ifndef WEASELS_WORLDS_COMMON_DIRECTION_H
#define WEASELS_WORLDS_COMMON_DIRECTION_H

#include "base/geometry.h"

enum direction {
    DIRECTION_UP,
    DIRECTION_RIGHT,
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_COUNT,
    DIRECTION_NONE = DIRECTION_COUNT
};

/* In quarters, clockwise. */
enum turn { TURN_AHEAD, TURN_TO_RIGHT, TURN_BACK, TURN_TO_LEFT };

#define DIRECTION_NAMES "up", "right", "down", "left"
extern const char *const direction_names[];
extern const char *const way_names[];      /* with "none" for DIRECTION_NONE */
extern const char *const held_key_names[]; /* for each direction_set: "up-left" */

/* A set of DIRECTION_BITs. */
typedef uint32_t direction_set;
#define DIRECTION_BIT(direction) (UINT32_C(1) << (direction))

/* The same bits, as the sides of a cell. */
enum { UP_SIDE = 1, RIGHT_SIDE = 2, DOWN_SIDE = 4, LEFT_SIDE = 8, ALL_SIDES = 15 };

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

static inline direction_set directions_turned(direction_set directions, enum turn turn)
{
    return (directions << turn | directions >> (DIRECTION_COUNT - (uint32_t)turn)) & ALL_SIDES;
}

/* A set's letters in the order "urdl"; "" for none. */
const char *directions_letters(direction_set directions);

/* The point `distance` steps that way. */
static inline struct point point_moved(struct point from, enum direction direction,
                                       int32_t distance)
{
    static const struct point steps[] = {[DIRECTION_UP] = {0, -1},
                                         [DIRECTION_RIGHT] = {1, 0},
                                         [DIRECTION_DOWN] = {0, 1},
                                         [DIRECTION_LEFT] = {-1, 0},
                                         [DIRECTION_NONE] = {0, 0}};
    return (struct point){from.x + steps[direction].x * distance,
                          from.y + steps[direction].y * distance};
}

/* The directions that lessen an offset, the longer axis first and the vertical on a tie. Returns
 * how many there are: an axis with no offset is left out. */
int32_t directions_toward(struct point offset, enum direction directions[2]);

#endif
