/* Everything that can be in a field, and the tools that the player can hold. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_KINDS_H
#define WEASELS_WORLDS_FIELD_LEVEL_KINDS_H

#include <stdbool.h>
#include <stdint.h>

/* A line for each tool that is placed. It gives the tool its two enum values, its stock, its key in
 * [tools] and its word in `place`, and declares the row that the tool's own file defines. */
/* clang-format off */
#define PLACED_TOOLS(X)                                                        \
    X(TOOL_MINE,         KIND_MINE,         "mine",         mine_type)         \
    X(TOOL_DYNAMITE,     KIND_DYNAMITE,     "dynamite",     dynamite_type)     \
    X(TOOL_BALLOONS,     KIND_BALLOONS,     "balloons",     balloons_type)     \
    X(TOOL_FAN,          KIND_FAN,          "fan",          fan_type)          \
    X(TOOL_FLAMETHROWER, KIND_FLAMETHROWER, "flamethrower", flamethrower_type) \
    X(TOOL_CANNON,       KIND_CANNON,       "cannon",       cannon_type)       \
    X(TOOL_WEIGHT,       KIND_WEIGHT,       "weight",       weight_type)       \
    X(TOOL_FENCE,        KIND_FENCE,        "fence",        fence_type)

#define AS_TOOL(tool, kind, name, type) tool,
#define AS_KIND(tool, kind, name, type) kind,

enum tool {
    PLACED_TOOLS(AS_TOOL)
    TOOL_SHOTGUN,
    TOOL_COUNT,
};

/* Each has a row in field_types. */
enum field_kind {
    KIND_WEASEL,
    KIND_CAT,
    KIND_TRICERATOPS,
    PLACED_TOOLS(AS_KIND)
    KIND_ENTRANCE,
    KIND_EXIT,
    KIND_TREE,
    KIND_FRUIT,
    KIND_EGG,
    KIND_SCENE_PLAYER,
    KIND_COUNT,
};
/* clang-format on */

enum { STOCK_UNLIMITED = -1 };

/* Both are indexed by enum tool, and end with NULL. */
extern const char *const tool_names[];
extern const char *const placed_tool_names[];

/* Whether using it puts an object in the field. */
bool tool_is_placed(enum tool tool);
bool kind_is_tool(enum field_kind kind);

/* These are only for the tools that are placed. */
enum field_kind tool_kind(enum tool tool);
enum tool kind_tool(enum field_kind kind);

#endif
