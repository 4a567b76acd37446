#include "burrow/way.h"

#include <stddef.h>

const char *const way_names[] = {WAY_NAMES, NULL};

int32_t ways_toward(struct point offset, enum way ways[2])
{
    bool horizontal_first = abs32(offset.x) > abs32(offset.y);
    ways[horizontal_first ? 0 : 1] = offset.x < 0 ? WAY_LEFT : WAY_RIGHT;
    ways[horizontal_first ? 1 : 0] = offset.y < 0 ? WAY_UP : WAY_DOWN;
    return (offset.x != 0) + (offset.y != 0);
}
