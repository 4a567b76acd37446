#include "worlds/common/direction.h"

#include <stddef.h>

#include "base/table.h"

const char *const direction_names[] = {DIRECTION_NAMES, NULL};
NAMES_END(direction_names, DIRECTION_COUNT);

const char *const way_names[] = {DIRECTION_NAMES, "none", NULL};

/* clang-format off */
const char *const held_key_names[] = {
    "none",      "up",           "right",           "up-right",
    "down",      "up-down",      "right-down",      "up-right-down",
    "left",      "up-left",      "right-left",      "up-right-left",
    "down-left", "up-down-left", "right-down-left", "all",
    NULL,
};
/* clang-format on */
NAMES_END(held_key_names, ALL_SIDES + 1);

const char *directions_letters(direction_set directions)
{
    static const char *const letters[] = {"",  "u",  "r",  "ur",  "d",  "ud",  "rd",  "urd",
                                          "l", "ul", "rl", "url", "dl", "udl", "rdl", "urdl"};
    return letters[directions & ALL_SIDES];
}

int32_t directions_toward(struct point offset, enum direction directions[2])
{
    enum direction horizontal = offset.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    enum direction vertical = offset.y < 0 ? DIRECTION_UP : DIRECTION_DOWN;
    bool horizontal_first = abs32(offset.x) > abs32(offset.y);
    directions[0] = horizontal_first ? horizontal : vertical;
    directions[1] = horizontal_first ? vertical : horizontal;
    if (offset.x != 0 && offset.y != 0)
        return 2;
    return offset.x != 0 || offset.y != 0 ? 1 : 0;
}
