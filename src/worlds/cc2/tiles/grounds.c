/* Terrain that harms, robs or changes whoever comes onto it, and the exit. */
#include <string.h>

#include "base/array.h"
#include "worlds/cc2/rules/effects.h"

static bool is_safe(const struct cc2 *cc2, const struct cc2_actor *actor)
{
    const struct cc2_terrain_type *type = cc2_terrain_at(cc2, actor->at);
    return cc2_is(actor, type->spared) || cc2_carries(actor, type->pass);
}

void cc2_arrive_at_exit(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (!cc2_is(actor, CC2_PLAYERS))
        return;
    cc2->state->players_left--;
    cc2->state->last_exit = (struct cc2_departure){CC2_GOT_OUT, cc2_kind_of(actor), actor->at};
    if (actor == cc2_active_player(cc2))
        cc2_pass_control(cc2, actor);
    cc2_report(cc2, actor, CC2_GOT_OUT);
    cc2_remove(cc2, actor);
}

void cc2_arrive_at_thief(struct cc2 *cc2, struct cc2_actor *actor)
{
    struct cc2_inventory *inventory = &actor->inventory;
    for (int32_t i = CC2_MOST_TOOLS - 1; i >= 0; i--)
        if (inventory->tools[i] == CC2_BRIBE) {
            CC2_FACT(cc2, actor, "it bribes the thief");
            cc2_spend_tool(inventory, i);
            return;
        }
    if (!cc2_is(actor, CC2_PLAYERS))
        return;
    CC2_FACT(cc2, actor, "the thief robs it");
    if (cc2->cells[actor->at].tile.terrain == CC2_TOOL_THIEF)
        memset(inventory->tools, CC2_NO_ITEM, sizeof inventory->tools);
    else
        memset(inventory->keys, 0, sizeof inventory->keys);
    cc2->state->bonus /= 2;
}

void cc2_arrive_on_dirt(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (cc2_kind_of(actor) != CC2_GHOST || cc2_carries(actor, CC2_HIKING_BOOTS))
        cc2_set_terrain(cc2, actor, actor->at, CC2_FLOOR);
}

static void note_peril(const struct cc2 *cc2, const struct cc2_actor *actor)
{
    CC2_FACT(cc2, actor, "it is on %s", cc2_label_cell(cc2, actor->at).text);
}

void cc2_arrive_in_water(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (is_safe(cc2, actor))
        return;
    note_peril(cc2, actor);
    if (cc2_kind_of(actor) == CC2_DIRT_BLOCK)
        cc2_set_terrain(cc2, actor, actor->at, CC2_DIRT);
    else if (cc2_kind_of(actor) == CC2_ICE_BLOCK)
        cc2_set_terrain(cc2, actor, actor->at, CC2_ICE);
    else if (cc2_kind_of(actor) == CC2_DIRECTIONAL_BLOCK)
        cc2_set_terrain(cc2, actor, actor->at, CC2_FLOOR);
    cc2_destroy(cc2, actor, CC2_DROWNED);
}

void cc2_arrive_in_fire(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (cc2_kind_of(actor) == CC2_GHOST && cc2_carries(actor, CC2_FIRE_BOOTS))
        cc2_set_terrain(cc2, actor, actor->at, CC2_FLOOR);
    if (cc2_kind_of(actor) == CC2_GHOST || is_safe(cc2, actor))
        return;
    note_peril(cc2, actor);
    if (cc2_kind_of(actor) == CC2_ICE_BLOCK)
        cc2_set_terrain(cc2, actor, actor->at, CC2_WATER);
    cc2_destroy(cc2, actor, CC2_BURNED);
}

void cc2_rest_on_flame(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (is_safe(cc2, actor))
        return;
    note_peril(cc2, actor);
    cc2_destroy(cc2, actor, CC2_BURNED);
}

void cc2_arrive_in_slime(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (cc2_is(actor, CC2_ONLY(DIRT_BLOCK) | CC2_ONLY(ICE_BLOCK))) {
        cc2_set_terrain(cc2, actor, actor->at, CC2_FLOOR);
    } else if (!is_safe(cc2, actor)) {
        note_peril(cc2, actor);
        cc2_destroy(cc2, actor, CC2_DROWNED);
    }
}

void cc2_leave_slime(struct cc2 *cc2, struct cc2_actor *actor, cell_index left)
{
    (void)left;
    if (cc2_kind_of(actor) == CC2_BLOB && cc2->cells[actor->at].tile.terrain == CC2_FLOOR)
        cc2_set_terrain(cc2, actor, actor->at, CC2_SLIME);
}

void cc2_leave_turtle(struct cc2 *cc2, struct cc2_actor *actor, cell_index left)
{
    if (cc2_is(actor, CC2_ONLY(GLIDER) | CC2_ONLY(GHOST)))
        return;
    cc2_set_terrain(cc2, actor, left, CC2_WATER);
    cc2_create_wreck(cc2, CC2_SPLASH, left);
}

void cc2_transmogrify(struct cc2 *cc2, struct cc2_actor *actor)
{
    static const enum cc2_kind from_blob[] = {CC2_GLIDER,    CC2_CENTIPEDE, CC2_FIREBALL,
                                              CC2_ANT,       CC2_WALKER,    CC2_BALL,
                                              CC2_RED_TEETH, CC2_BLUE_TANK, CC2_BLUE_TEETH};
    if (cc2_is_off(cc2, actor->at))
        return;
    enum cc2_kind kind = cc2_actor_type(cc2_kind_of(actor))->transmogrified;
    if (cc2_kind_of(actor) == CC2_BLOB)
        kind = from_blob[(size_t)cc2_draw(cc2) % COUNT_OF(from_blob)];
    if (kind != cc2_kind_of(actor))
        CC2_FACT(cc2, actor, "the transmogrifier makes it %s", cc2_actor_types[kind]->name);
    actor->entity.kind = (int32_t)kind;
}
