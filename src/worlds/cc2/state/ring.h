/* Ring n is the 4n places at taxicab distance n, anticlockwise from the one to the right. */
#ifndef WEASELS_WORLDS_CC2_STATE_RING_H
#define WEASELS_WORLDS_CC2_STATE_RING_H

#include "worlds/common/direction.h"

static inline int32_t ring_length(int32_t radius)
{
    return DIRECTION_COUNT * radius;
}

/* It may be off the map. */
static inline struct point ring_place(struct point centre, int32_t radius, int32_t index)
{
    static const enum direction tips[] = {DIRECTION_RIGHT, DIRECTION_UP, DIRECTION_LEFT,
                                          DIRECTION_DOWN, DIRECTION_RIGHT};
    int32_t side = index / radius;
    int32_t along = index % radius;
    return point_moved(point_moved(centre, tips[side], radius - along), tips[side + 1], along);
}

#endif
