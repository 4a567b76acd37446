/* Everything that can be in a field, and the tools that the player can hold. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_KINDS_H
#define WEASELS_WORLDS_FIELD_LEVEL_KINDS_H

#include "sim/entity.h"

enum field_kind {
    KIND_WEASEL,
    KIND_CAT,
    KIND_TRICERATOPS,
    KIND_MINE, /* the first object; from here to the weight, in the order of enum tool */
    KIND_DYNAMITE,
    KIND_BALLOONS,
    KIND_FAN,
    KIND_FLAMETHROWER,
    KIND_CANNON,
    KIND_WEIGHT,
    KIND_ENTRANCE,
    KIND_EXIT,
    KIND_TREE,
    KIND_FRUIT,
    KIND_EGG,
    KIND_SCENE_PLAYER,
    KIND_COUNT,
};

extern const struct entity_type field_types[];

enum tool {
    TOOL_MINE,
    TOOL_DYNAMITE,
    TOOL_BALLOONS,
    TOOL_FAN,
    TOOL_FLAMETHROWER,
    TOOL_CANNON,
    TOOL_WEIGHT,
    TOOL_SHOTGUN, /* the only one that is not placed */
    TOOL_COUNT,
};

#define PLACED_TOOL_NAMES "mine", "dynamite", "balloons", "fan", "flamethrower", "cannon", "weight"

extern const char *const tool_names[];

enum { STOCK_UNLIMITED = -1 };

static inline enum field_kind tool_kind(enum tool tool)
{
    return (enum field_kind)(KIND_MINE + (int32_t)tool);
}

static inline enum tool kind_tool(enum field_kind kind)
{
    return (enum tool)((int32_t)kind - KIND_MINE);
}

/* A facing is a factor of x, so it is kept as a number. */
enum { LEFT = -1, RIGHT = 1 };

extern const char *const facing_names[]; /* left, right */

const char *facing_name(const struct sim *sim, int32_t facing);

#endif
