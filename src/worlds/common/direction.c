#include "worlds/common/direction.h"

#include <stddef.h>

const char *const direction_names[] = {DIRECTION_NAMES, NULL};

int32_t directions_toward(struct point offset, enum direction directions[2])
{
    bool horizontal_first = abs32(offset.x) > abs32(offset.y);
    directions[horizontal_first ? 0 : 1] = offset.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    directions[horizontal_first ? 1 : 0] = offset.y < 0 ? DIRECTION_UP : DIRECTION_DOWN;
    return (offset.x != 0) + (offset.y != 0);
}
