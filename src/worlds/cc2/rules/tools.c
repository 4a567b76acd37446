/* Picking tools up, and dropping, cycling and bowling them. */
#include <string.h>

#include "worlds/cc2/rules/rules.h"

void cc2_spend_tool(struct cc2_inventory *inventory, int32_t index)
{
    memmove(&inventory->tools[index], &inventory->tools[index + 1],
            (size_t)(CC2_MOST_TOOLS - 1 - index));
    inventory->tools[CC2_MOST_TOOLS - 1] = CC2_NO_ITEM;
}

static void add_tool(struct cc2_inventory *inventory, enum cc2_item tool)
{
    inventory->tools[cc2_tool_count(inventory)] = (uint8_t)tool;
}

static enum cc2_item take_oldest(struct cc2_inventory *inventory)
{
    enum cc2_item oldest = inventory->tools[0];
    cc2_spend_tool(inventory, 0);
    return oldest;
}

void cc2_cycle_tools(struct cc2_inventory *inventory)
{
    add_tool(inventory, take_oldest(inventory));
}

static bool has_room_for(const struct cc2_tile *tile, enum cc2_item tool)
{
    return tool == CC2_CARRIED_TELEPORT ? tile->terrain == CC2_FLOOR : tile->item == CC2_NO_ITEM;
}

static void put_down(struct cc2 *cc2, const struct cc2_actor *actor, enum cc2_item tool)
{
    if (cc2_is_despawned(cc2, actor))
        cc2_note_ending(cc2, CC2_DESPAWNED_DROP);
    if (tool == CC2_CARRIED_TELEPORT)
        cc2_set_terrain(cc2, actor, actor->at, CC2_YELLOW_TELEPORT);
    else
        cc2_set_item(cc2, actor, actor->at, tool);
}

static void take(struct cc2 *cc2, struct cc2_actor *actor, enum cc2_item tool)
{
    if (tool == CC2_CARRIED_TELEPORT)
        cc2_set_terrain(cc2, actor, actor->at, CC2_FLOOR);
    else
        cc2_set_item(cc2, actor, actor->at, CC2_NO_ITEM);
}

/* Says whether the ball got away. */
static bool bowl(struct cc2 *cc2, const struct cc2_actor *bowler)
{
    struct cc2_actor *ball =
        cc2_create(cc2, cc2_actor_new(CC2_ROLLING_BALL, bowler->at, bowler->facing));
    if (!ball)
        return false;
    cc2->bowled = ball;
    bool rolls = cc2_try(cc2, ball, ball->facing, CC2_BOWLED);
    cc2->bowled = NULL;
    if (!rolls)
        cc2_remove(cc2, ball);
    cc2_occupy(cc2, bowler);
    return rolls;
}

void cc2_drop(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (!has_room_for(&cc2->cells[actor->at].tile, actor->inventory.tools[0]))
        return;
    enum cc2_item tool = take_oldest(&actor->inventory);
    if (tool == CC2_BOWLING_BALL)
        bowl(cc2, actor);
    else
        put_down(cc2, actor, tool);
}

static bool pick_up_cc1_boots(struct cc2 *cc2, struct cc2_actor *actor, enum cc2_item tool)
{
    if (tool > CC2_FLIPPERS)
        return false;
    struct cc2_inventory before = actor->inventory;
    memset(actor->inventory.tools, CC2_NO_ITEM, sizeof actor->inventory.tools);
    for (enum cc2_item boots = CC2_CLEATS; boots <= CC2_FLIPPERS; boots++)
        if (boots == tool || cc2_inventory_has(&before, boots))
            add_tool(&actor->inventory, boots);
    take(cc2, actor, tool);
    return true;
}

bool cc2_pick_up(struct cc2 *cc2, struct cc2_actor *actor, enum cc2_item tool)
{
    struct cc2_inventory *inventory = &actor->inventory;
    if (cc2->level->has_cc1_boots)
        return pick_up_cc1_boots(cc2, actor, tool);

    enum cc2_item displaced = CC2_NO_ITEM;
    if (cc2_tool_count(inventory) == CC2_MOST_TOOLS) {
        enum cc2_item oldest = inventory->tools[0];
        bool takes_its_place = (oldest == CC2_CARRIED_TELEPORT) == (tool == CC2_CARRIED_TELEPORT);
        if (!takes_its_place && !has_room_for(&cc2->cells[actor->at].tile, oldest))
            return false;
        displaced = take_oldest(inventory);
        if (displaced == CC2_BOWLING_BALL && !bowl(cc2, actor))
            return false;
    }
    take(cc2, actor, tool);
    add_tool(inventory, tool);
    if (displaced != CC2_NO_ITEM && displaced != CC2_BOWLING_BALL)
        put_down(cc2, actor, displaced);
    return true;
}
