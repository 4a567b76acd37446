/* What a level's [home] and [shop] say: the land that can be had, and what things cost. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_HOME_PLAN_H
#define WEASELS_WORLDS_FIELD_LEVEL_HOME_PLAN_H

#include "base/geometry.h"
#include "worlds/field/level/homestead.h"
#include "worlds/field/level/kinds.h"

/* Land, then a tree of each fruit, and then one of each tool. */
enum ware {
    WARE_LAND,
    WARE_FIRST_TREE,
    WARE_FIRST_TOOL = WARE_FIRST_TREE + FRUIT_KIND_COUNT,
    WARE_COUNT = WARE_FIRST_TOOL + TOOL_COUNT,
};

extern const char *const ware_names[];

static inline enum ware ware_of_tool(enum tool tool)
{
    return (enum ware)(WARE_FIRST_TOOL + tool);
}

static inline enum ware ware_of_tree(enum fruit_kind fruit)
{
    return (enum ware)(WARE_FIRST_TREE + fruit);
}

static inline bool ware_is_tree(enum ware ware)
{
    return ware >= WARE_FIRST_TREE && ware < WARE_FIRST_TOOL;
}

static inline bool ware_is_tool(enum ware ware)
{
    return ware >= WARE_FIRST_TOOL;
}

/* Each of these is only for that kind of ware. */
static inline enum fruit_kind ware_fruit(enum ware tree)
{
    return (enum fruit_kind)(tree - WARE_FIRST_TREE);
}

static inline enum tool ware_tool(enum ware ware)
{
    return (enum tool)(ware - WARE_FIRST_TOOL);
}

/* The ranch as it is with this piece of land, and all before it. */
struct plot {
    int32_t right; /* the paddock's edge */
    int32_t capacity, nests;
    int32_t price;
    int32_t stray; /* the variant of the animal that comes with it, or NO_VARIANT */
};

enum { MOST_PLOTS = 16, MOST_TREE_SPOTS = 64, MOST_CAPACITY = 100, MOST_COINS = 999999 };

struct home_plan {
    struct point corner; /* the paddock's left edge, and the row on which feet stand */
    struct plot plots[MOST_PLOTS];
    int32_t plot_count; /* 0 if the level is no home */
    int32_t tree_spots[MOST_TREE_SPOTS];
    int32_t tree_spot_count;
    int32_t prices[WARE_COUNT]; /* 0 for what is not sold; land has its own */

    /* How a run begins. A save changes these. */
    struct homestead homestead;
    uint32_t found; /* a bit for each variant, beyond those of the animals that are placed */
};

#endif
