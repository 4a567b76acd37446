/* What a test does to the actor in the way, and to one that a hook catches. */
#include <stdio.h>

#include "worlds/cc2/rules/rules.h"

/* Each block of a row takes room on the stack. */
enum { LONGEST_PUSH = 1000 };

static bool goes_that_way(const struct cc2_actor *block, enum direction way)
{
    return cc2_kind_of(block) != CC2_DIRECTIONAL_BLOCK ||
           directions_have(block->memory.arrows, way);
}

/* Gives false, for a block that does not go. */
static bool refuse_push(struct cc2 *cc2, const struct cc2_actor *block, const char *reason)
{
    if (cc2->sim.observer) {
        snprintf(cc2->stubbornness.text, sizeof cc2->stubbornness.text, "%s", reason);
        HINDER(&cc2->sim, &block->entity, CAUSE_BIT(CC2_PUSHED), "%s", reason);
    }
    return false;
}

static bool yields(struct cc2 *cc2, const struct cc2_actor *block, const struct cc2_actor *pusher,
                   enum direction way)
{
    if (!cc2_is(block, CC2_BLOCKS) || !cc2_is(pusher, CC2_PUSHERS))
        return false;
    if (cc2_kind_of(block) == CC2_DIRT_BLOCK)
        return cc2_kind_of(pusher) != CC2_ICE_BLOCK ||
               refuse_push(cc2, block, "it is too heavy for an ice block");
    if (cc2_is(pusher, CC2_BLOCKS) && block->slide != CC2_NO_SLIDE)
        return refuse_push(cc2, block, "no block can push it while it slides");
    return goes_that_way(block, way) || refuse_push(cc2, block, "it has no arrow that way");
}

static void shove(struct cc2 *cc2, struct cc2_actor *block, enum direction way)
{
    block->shove = block->plan = way;
    cc2_wake(cc2, block);
}

static bool push(struct cc2 *cc2, const struct cc2_actor *pusher, struct cc2_actor *block,
                 enum direction way)
{
    CC2_FACT_WITH(cc2, block, pusher, "%s pushes it", cc2_label_actor(cc2, pusher).text);
    if (block->held || block->committed || block->being_pushed)
        return refuse_push(cc2, block, block->held ? "it is held" : "it has been pushed already");
    if (block->slide != CC2_NO_SLIDE) {
        shove(cc2, block, way);
        return refuse_push(cc2, block, "it is sliding, and so only stores the push");
    }
    if (cc2_has_move(block))
        return refuse_push(cc2, block, "it is still moving");
    if (cc2->pushes_under_way == LONGEST_PUSH) {
        cc2_note_ending(cc2, CC2_ENDLESS_PUSH);
        return false;
    }
    cc2->pushes_under_way++;
    block->being_pushed = true;
    cc2_wake(cc2, block);
    struct cc2_test test = cc2_test(cc2, block, way, CC2_FOR_PUSH);
    if (test.passed)
        cc2_try(cc2, block, test.way, CC2_PUSHED);
    block->being_pushed = false;
    cc2->pushes_under_way--;
    return test.passed;
}

static void melt(struct cc2 *cc2, const struct cc2_actor *fireball, struct cc2_actor *block)
{
    CC2_FACT_WITH(cc2, block, fireball, "%s touches it", cc2_label_actor(cc2, fireball).text);
    cc2_set_terrain(cc2, fireball, block->at, CC2_WATER);
    cc2_destroy(cc2, block, CC2_MELTED);
}

static bool would_melt(const struct cc2 *cc2, const struct cc2_actor *actor,
                       const struct cc2_actor *other)
{
    enum cc2_terrain terrain = cc2->cells[other->at].tile.terrain;
    return cc2_kind_of(actor) == CC2_FIREBALL && cc2_kind_of(other) == CC2_ICE_BLOCK &&
           (terrain == CC2_FLOOR || terrain == CC2_WATER);
}

static void attack(struct cc2 *cc2, const struct cc2_actor *attacker, struct cc2_actor *player)
{
    if (cc2_carries(player, CC2_HELMET) || cc2_carries(attacker, CC2_HELMET)) {
        CC2_FACT_WITH(cc2, player, attacker, "a helmet saves it from %s",
                      cc2_label_actor(cc2, attacker).text);
    } else if (attacker->towed && player->angler) {
        CC2_FACT_WITH(cc2, player, attacker, "its hook saves it from %s",
                      cc2_label_actor(cc2, attacker).text);
    } else {
        CC2_FACT_WITH(cc2, player, attacker, "it meets %s", cc2_label_actor(cc2, attacker).text);
        cc2_destroy(cc2, player, cc2_is(attacker, CC2_BLOCKS) ? CC2_CRUSHED : CC2_CAUGHT);
    }
}

static void strike(struct cc2 *cc2, struct cc2_actor *actor, struct cc2_actor *other)
{
    CC2_FACT_WITH(cc2, other, actor, "it meets %s", cc2_label_actor(cc2, actor).text);
    CC2_FACT_WITH(cc2, actor, other, "it meets %s", cc2_label_actor(cc2, other).text);
    cc2_destroy(cc2, other, CC2_STRUCK);
    cc2_destroy(cc2, actor, CC2_STRUCK);
}

__attribute__((noinline)) static enum cc2_meeting
collide(struct cc2 *cc2, struct cc2_actor *actor, struct cc2_actor *other, enum direction way)
{
    bool has_ball =
        cc2_kind_of(actor) == CC2_ROLLING_BALL || cc2_kind_of(other) == CC2_ROLLING_BALL;
    if (cc2_is_wreck(other)) {
        if (cc2_is(actor, CC2_PLAYERS))
            return CC2_WAY_IS_SHUT;
        cc2_remove(cc2, other);
        return CC2_WAY_IS_CLEAR;
    }
    if (has_ball && !cc2_is_wreck(actor))
        strike(cc2, actor, other);
    else if (would_melt(cc2, actor, other))
        melt(cc2, actor, other);
    else if (cc2_is(actor, CC2_PLAYERS) && cc2_is(other, CC2_MONSTERS))
        attack(cc2, other, actor);
    else if (cc2_is(other, CC2_PLAYERS) && cc2_is(actor, CC2_MONSTERS | CC2_BLOCKS))
        attack(cc2, actor, other);
    else if (yields(cc2, other, actor, way) && push(cc2, actor, other, way))
        return CC2_WAY_IS_PUSHED_CLEAR;
    return CC2_WAY_IS_SHUT;
}

/* Nearly all meetings are in jams of monsters or of dirt blocks, where nothing happens. */
enum cc2_meeting cc2_meet(struct cc2 *cc2, struct cc2_actor *actor, struct cc2_actor *other,
                          enum direction way)
{
    cc2_kinds inert = CC2_MONSTERS & ~CC2_ONLY(ROLLING_BALL);
    if (!cc2_is(actor, CC2_PUSHERS | CC2_ONLY(FIREBALL)))
        inert |= CC2_BLOCKS;
    if (cc2_is(other, inert) && !cc2_is(actor, CC2_PLAYERS | CC2_ONLY(ROLLING_BALL)))
        return CC2_WAY_IS_SHUT;
    return collide(cc2, actor, other, way);
}

bool cc2_cast_hook(struct cc2 *cc2, struct cc2_actor *actor, enum direction way)
{
    cell_index behind = cc2_next_in_reading(cc2->level, actor->at, direction_opposite(way));
    struct cc2_actor *caught = behind == NO_CELL ? NULL : cc2_occupant(cc2, behind);
    if (!caught)
        return true;
    CC2_FACT_WITH(cc2, actor, caught, "its hook catches %s%s", cc2_label_actor(cc2, caught).text,
                  cc2_has_move(caught) ? ", which is moving" : "");
    CC2_FACT_WITH(cc2, caught, actor, "%s hooks it", cc2_label_actor(cc2, actor).text);
    caught->towed = actor->angler = true;
    cc2_wake(cc2, caught);
    if (cc2_has_move(caught))
        return false;
    if (cc2_is(caught, CC2_BLOCKS) && goes_that_way(caught, way)) {
        caught->facing = way;
        if (!caught->held)
            shove(cc2, caught, way);
    }
    return true;
}
