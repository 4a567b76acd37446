/* The two passes in which each actor has a turn, newest first. One for which neither would do
 * anything falls asleep, and is passed over until something wakes it; or, if it makes choices, it
 * dozes until the next .2 frame. */
#include "worlds/cc2/rules/rules.h"

static void decide(struct cc2 *cc2, struct cc2_actor *actor, bool may_choose)
{
    actor->blocked = false;
    if (cc2_is_wreck(actor)) {
        if (!actor->entity.removed && --actor->memory.countdown == 0)
            cc2_remove(cc2, actor);
    } else if (cc2_has_move(actor) || actor->held) {
        return;
    } else if (cc2_is(actor, CC2_PLAYERS)) {
        cc2_player_decide(cc2, actor);
    } else if (actor->shove != DIRECTION_NONE) {
        actor->plan = actor->shove;
        actor->shove = DIRECTION_NONE;
        actor->committed = true;
    } else if (actor->slide != CC2_NO_SLIDE) {
        actor->plan = actor->facing;
    } else {
        const struct cc2_actor_type *type = cc2_actor_type(cc2_kind_of(actor));
        actor->plan = DIRECTION_NONE;
        if (cc2_kind_of(actor) == CC2_LIT_DYNAMITE)
            cc2_burn_fuse(cc2, actor);
        else if (may_choose && type->choose)
            type->choose(cc2, actor, type);
    }
}

void cc2_decide_pass(struct sim *sim)
{
    struct cc2 *cc2 = cc2_running(sim);
    bool may_choose = clock_part(cc2_now(cc2)) == FRAME_THIRD;
    if (may_choose)
        bit_set_take_all(cc2->awake, cc2->dozing, cc2->state->actor_count);
    struct cc2_actor *actors = cc2->actors;
    struct bit_walk walk = bit_walk_down(cc2->awake, cc2->state->actor_count);
    while (bit_walk_next(&walk))
        decide(cc2, &actors[walk.member], may_choose);
}

static void arrive(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (actor->shove != DIRECTION_NONE)
        actor->committed = true;
    cc2_feel_arrival(cc2, actor);
    actor->length = 0;
    cc2_report(cc2, actor, actor->held ? CC2_SEIZED : CC2_ARRIVED);
}

static enum cc2_cause cause_of_plan(const struct cc2_actor *actor)
{
    if (actor->committed || actor->shove != DIRECTION_NONE)
        return CC2_SHOVED;
    if (actor->slide == CC2_NO_SLIDE)
        return CC2_STEPPED;
    return actor->plan != actor->facing && cc2_is(actor, CC2_PLAYERS) ? CC2_STEERED : CC2_SLID;
}

static void try_plan(struct cc2 *cc2, struct cc2_actor *actor)
{
    enum cc2_cause cause = cause_of_plan(actor);
    actor->shove = DIRECTION_NONE;
    actor->committed = false;
    cc2_try(cc2, actor, actor->plan, cause);
}

/* Says whether the cell had any rest effect to give. */
static bool rest(struct cc2 *cc2, struct cc2_actor *actor)
{
    const struct cc2_tile *tile = &cc2->cells[actor->at].tile;
    const struct cc2_item_type *item = &cc2_item_types[tile->item];
    if (tile->item != CC2_NO_ITEM && item->on_rest && cc2_is(actor, item->affects))
        item->on_rest(cc2, actor);
    if (tile->terrain == CC2_FLOOR ? !tile->wires || !cc2_carries(actor, CC2_LIGHTNING_BOLT)
                                   : !cc2_tile_type(tile)->on_rest)
        return false;
    cc2_tile_type(tile)->on_rest(cc2, actor);
    return true;
}

static bool has_nothing_to_do(const struct cc2 *cc2, const struct cc2_actor *actor)
{
    bool has_urge = actor->plan != DIRECTION_NONE || actor->slide != CC2_NO_SLIDE;
    return !actor->blocked && (actor->held || !has_urge) && actor->shove == DIRECTION_NONE &&
           !actor->committed && !actor->towed && !cc2_is_despawned(cc2, actor) &&
           !cc2_is(actor, CC2_WRECKS | CC2_ONLY(LIT_DYNAMITE));
}

static void fall_asleep(struct cc2 *cc2, const struct cc2_actor *actor, int32_t slot)
{
    bit_set_remove(cc2->awake, slot);
    if (!actor->held && !cc2_is(actor, CC2_BLOCKS))
        bit_set_add(cc2->dozing, slot);
}

static void act(struct cc2 *cc2, struct cc2_actor *actor, int32_t slot)
{
    if (cc2_has_move(actor)) {
        actor->plan = DIRECTION_NONE;
        actor->towed = false;
        if (--actor->steps > 0)
            return;
        arrive(cc2, actor);
        if (actor->entity.state == CC2_EXITED)
            return;
        cc2->arriving = actor;
    } else {
        if (actor->plan != DIRECTION_NONE)
            try_plan(cc2, actor);
        actor->towed = false;
        if (cc2_has_move(actor))
            return;
        cc2->arriving = NULL;
    }
    if (!rest(cc2, actor) && has_nothing_to_do(cc2, actor))
        fall_asleep(cc2, actor, slot);
}

/* What an actor that no rule has had to test is waiting for. */
static void tell_of_waiting(const struct cc2 *cc2, const struct cc2_actor *actor)
{
    const uint32_t fates = CAUSE_BIT(CC2_SEIZED) | CAUSE_BIT(CC2_DROWNED) | CAUSE_BIT(CC2_GOT_OUT);
    const struct entity *entity = &actor->entity;
    direction_set keys = cc2->state->last_read.directions;
    if (cc2_has_move(actor)) {
        HINDER(&cc2->sim, entity, CAUSE_BIT(CC2_ARRIVED), "its move has %d of %d frames to go",
               actor->steps, actor->length);
        HINDER_ROUTINELY(&cc2->sim, entity, fates, "it is still on its way to %s",
                         cc2_label_cell(cc2, actor->at).text);
    } else if (actor->held) {
        HINDER(&cc2->sim, entity, CAUSE_BIT(CC2_FREED), "%s holds it",
               cc2_label_cell(cc2, actor->at).text);
    } else if (cc2_is(actor, CC2_PLAYERS) && actor != cc2_active_player(cc2)) {
        HINDER_ROUTINELY(&cc2->sim, entity, CAUSE_BIT(CC2_STEPPED), "it does not have control");
    } else if (cc2_is(actor, CC2_PLAYERS) && !cc2_keys_that_count(keys)) {
        HINDER_ROUTINELY(&cc2->sim, entity, CAUSE_BIT(CC2_STEPPED), "%s",
                         keys ? "opposite keys cancel" : "no key is held");
    }
}

void cc2_act_pass(struct sim *sim)
{
    struct cc2 *cc2 = cc2_running(sim);
    struct cc2_actor *actors = cc2->actors;
    struct bit_walk walk = bit_walk_down(cc2->awake, cc2->state->actor_count);
    while (bit_walk_next(&walk))
        if (!cc2_is_wreck(&actors[walk.member]))
            act(cc2, &actors[walk.member], walk.member);
    const struct entity *asked = sim->observer ? sim_asked_about(sim) : NULL;
    if (asked)
        tell_of_waiting(cc2, (const struct cc2_actor *)asked);
}
