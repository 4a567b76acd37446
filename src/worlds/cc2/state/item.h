/* The kinds of item, and the inventory that every actor has. */
#ifndef WEASELS_WORLDS_CC2_STATE_ITEM_H
#define WEASELS_WORLDS_CC2_STATE_ITEM_H

#include <stdbool.h>
#include <stdint.h>

struct cc2;
struct cc2_actor;

enum cc2_item {
    CC2_NO_ITEM,

    CC2_RED_KEY,
    CC2_BLUE_KEY,
    CC2_YELLOW_KEY,
    CC2_GREEN_KEY,

    /* Tools. The first four are the CC1 boots, in the order in which they are kept. */
    CC2_CLEATS,
    CC2_SUCTION_BOOTS,
    CC2_FIRE_BOOTS,
    CC2_FLIPPERS,
    CC2_HIKING_BOOTS,
    CC2_SPEED_BOOTS,
    CC2_HELMET,
    CC2_HOOK,
    CC2_BRIBE,
    CC2_STEEL_FOIL,
    CC2_RAILROAD_SIGN,
    CC2_LIGHTNING_BOLT,
    CC2_SECRET_EYE,
    CC2_DYNAMITE,
    CC2_BOWLING_BALL,
    CC2_CARRIED_TELEPORT, /* only in an inventory: on the map it is terrain */

    CC2_IC_CHIP,
    CC2_EXTRA_CHIP,
    CC2_GREEN_CHIP,
    CC2_GREEN_BOMB,
    CC2_BOMB,
    CC2_TIME_BONUS,
    CC2_TIME_PENALTY,
    CC2_STOPWATCH,
    CC2_FLAG_10,
    CC2_FLAG_100,
    CC2_FLAG_1000,
    CC2_FLAG_DOUBLE,
    CC2_ITEM_COUNT,
};

/* A set of CC2_KIND_BITs. */
typedef uint32_t cc2_kinds;

/* All that the rules know of an item. */
struct cc2_item_type {
    const char *name;
    cc2_kinds stops;
    cc2_kinds affects; /* those for whom the functions are called */
    int32_t worth;     /* a flag's points; frames on the clock */
    bool is_counted;   /* among the chips left at the start */
    void (*on_arrival)(struct cc2 *cc2, struct cc2_actor *actor);
    void (*on_rest)(struct cc2 *cc2, struct cc2_actor *actor); /* optional */
};

extern const struct cc2_item_type cc2_item_types[CC2_ITEM_COUNT];

static inline bool cc2_item_is_key(enum cc2_item item)
{
    return item >= CC2_RED_KEY && item <= CC2_GREEN_KEY;
}

static inline bool cc2_item_is_tool(enum cc2_item item)
{
    return item >= CC2_CLEATS && item <= CC2_CARRIED_TELEPORT;
}

/* A green button exchanges these. */
static inline bool cc2_item_is_toggle(enum cc2_item item)
{
    return item == CC2_GREEN_CHIP || item == CC2_GREEN_BOMB;
}

enum { CC2_KEY_COLOURS = 4, CC2_MOST_TOOLS = 4 };

struct cc2_inventory {
    uint8_t keys[CC2_KEY_COLOURS]; /* counts, from CC2_RED_KEY on */
    uint8_t tools[CC2_MOST_TOOLS]; /* of enum cc2_item, oldest first; then CC2_NO_ITEM */
};

static inline int32_t cc2_tool_count(const struct cc2_inventory *inventory)
{
    int32_t count = 0;
    while (count < CC2_MOST_TOOLS && inventory->tools[count] != CC2_NO_ITEM)
        count++;
    return count;
}

/* A key or a tool; never any other item. */
static inline bool cc2_inventory_has(const struct cc2_inventory *inventory, enum cc2_item item)
{
    if (cc2_item_is_key(item))
        return inventory->keys[item - CC2_RED_KEY] > 0;
    for (int32_t i = 0; i < CC2_MOST_TOOLS && inventory->tools[i] != CC2_NO_ITEM; i++)
        if (inventory->tools[i] == item)
            return true;
    return false;
}

#endif
