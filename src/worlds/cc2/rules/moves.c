/* Starting a move, and what a cell does to an actor that arrives. */
#include "worlds/cc2/rules/rules.h"

static void feel_leaving(struct cc2 *cc2, struct cc2_actor *actor, cell_index left)
{
    const struct cc2_tile *tile = &cc2->cells[left].tile;
    if (tile->item == CC2_DYNAMITE && cc2_is(actor, CC2_PLAYERS) && !cc2_is_sealed(cc2, tile))
        cc2_light_dynamite(cc2, actor, left);
    else if (cc2_tile_type(tile)->on_leave)
        cc2_tile_type(tile)->on_leave(cc2, actor, left);
}

/* Most tries fail, and are quicker without this inside them. */
__attribute__((noinline)) static void start_move(struct cc2 *cc2, struct cc2_actor *actor,
                                                 enum cc2_cause cause)
{
    cell_index left = actor->at;
    cell_index target = left + cc2->strides[actor->facing];
    const struct cc2_terrain_type *type = cc2_terrain_at(cc2, target);
    bool is_firm = type->footing == CC2_FIRM;
    actor->plan = actor->shove = DIRECTION_NONE;
    actor->slide = is_firm ? CC2_NO_SLIDE : cc2_slide_onto(type, actor);
    actor->length = cc2_actor_type(cc2_kind_of(actor))->move_frames;
    if (cc2_carries(actor, CC2_SPEED_BOOTS) || (!is_firm && cc2_terrain_speeds(type, actor)))
        actor->length /= 2;
    actor->steps = actor->length - 1;

    cc2_vacate(cc2, left);
    actor->at = target;
    cc2_occupy(cc2, actor);
    if (actor->held) /* Its own test shut its trap, too late to stop it. */
        cc2_report(cc2, actor, CC2_FREED);
    cc2_report(cc2, actor, cause);
    feel_leaving(cc2, actor, left);
}

bool cc2_try(struct cc2 *cc2, struct cc2_actor *actor, enum direction way, enum cc2_cause cause)
{
    if (cc2_has_move(actor) || actor->held || cc2_is_wreck(actor))
        return false;
    struct cc2_test test = cc2_test(cc2, actor, way, CC2_FOR_TRY);
    actor->facing = test.way;
    actor->blocked = !test.passed;
    if (test.passed)
        start_move(cc2, actor, cause);
    else if (cc2->sim.observer) /* The edge changes no state. */
        cc2_report(cc2, actor, CC2_BLOCKED);
    return test.passed;
}

void cc2_feel_arrival(struct cc2 *cc2, struct cc2_actor *actor)
{
    const struct cc2_tile *tile = &cc2->cells[actor->at].tile;
    const struct cc2_item_type *item = &cc2_item_types[tile->item];
    if (cc2_is(actor, item->affects) && !cc2_is_sealed(cc2, tile))
        item->on_arrival(cc2, actor);
    if (cc2_tile_type(tile)->on_arrival)
        cc2_tile_type(tile)->on_arrival(cc2, actor);
}
