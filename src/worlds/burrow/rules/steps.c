/* The test of one step: the only way in which a mover learns what is in the next cell. */
#include <stdio.h>

#include "base/table.h"
#include "worlds/burrow/rules/rules.h"

const char *const step_purpose_names[] = {"key", "try", "push", "look", "teleport", "give", NULL};
NAMES_END(step_purpose_names, STEP_PURPOSE_COUNT);

struct step {
    struct mover *mover;
    struct point from, target;
    enum direction direction;
    enum step_purpose purpose;
};

static bool is_in_push_mode(const struct step *step)
{
    return step->purpose == STEP_KEY || step->purpose == STEP_TRY || step->purpose == STEP_PUSH;
}

static enum step_result conclude(const struct burrow *burrow, const struct step *step,
                                 enum step_result result)
{
    if (burrow->sim.observer) {
        struct probe probe = {(int32_t)step->purpose, box_around(step->target, 0, 0),
                              .solid = result != STEP_PASSED};
        sim_probed(&burrow->sim, &step->mover->entity, probe);
    }
    return result;
}

static uint32_t causes_of(const struct step *step)
{
    if (step->purpose == STEP_TELEPORT)
        return CAUSE_BIT(MOVER_TELEPORTED);
    if (step->purpose == STEP_PUSH || step->purpose == STEP_GIVE)
        return CAUSE_BIT(MOVER_PUSHED) | CAUSE_BIT(MOVER_SKIDDED);
    if (step->mover->entity.state != MOVER_SLIDING)
        return OWN_STEPS;
    return step->purpose == STEP_KEY ? OVERRIDES : SLIDES;
}

/* `other` is the mover in the way, or NULL. */
__attribute__((cold)) static void tell_failure(const struct burrow *burrow, const struct step *step,
                                               const struct mover *other, const char *obstacle)
{
    const struct entity *entity = &step->mover->entity;
    const char *way = direction_names[step->direction];
    sim_fact_with(&burrow->sim, entity, (struct fact){.other = other ? &other->entity : NULL},
                  "going %s, %s", way, obstacle);
    HINDER(&burrow->sim, entity, causes_of(step), "going %s, %s", way, obstacle);
}

/* `trouble` completes "the wall at 3,1". */
static enum step_result fail_at(struct burrow *burrow, const struct step *step, const char *thing,
                                struct point cell, const char *trouble)
{
    if (burrow->sim.observer) {
        snprintf(burrow->obstacle.text, sizeof burrow->obstacle.text, "the %s at %d,%d %s", thing,
                 cell.x, cell.y, trouble);
        const struct mover *other =
            burrow_has_cell(burrow, cell) ? burrow_occupant(burrow, cell) : NULL;
        tell_failure(burrow, step, other && other != step->mover ? other : NULL,
                     burrow->obstacle.text);
    }
    return conclude(burrow, step, STEP_BARRED);
}

/* It names what stops the last block of the row. */
static void fail_to_push(const struct burrow *burrow, const struct step *step,
                         const struct mover *block)
{
    if (burrow->sim.observer) {
        char obstacle[2 * sizeof burrow->obstacle];
        snprintf(obstacle, sizeof obstacle, "the %s at %d,%d does not give way, as %s",
                 mover_name(block), step->target.x, step->target.y, burrow->obstacle.text);
        tell_failure(burrow, step, block, obstacle);
    }
    conclude(burrow, step, STEP_BARRED);
}

/* For a failure that something may yet undo. */
static enum step_result for_now(enum step_result result)
{
    return result == STEP_BARRED ? STEP_FAILED : result;
}

static void bump(struct burrow *burrow, const struct step *step)
{
    const struct tile_type *tile = &tile_types[burrow_tile(burrow, step->target)];
    if (tile->on_bump)
        tile->on_bump(burrow, step->mover, step->target);
}

static bool admits(enum tile tile, const struct mover *mover)
{
    return (tile_types[tile].admits & mover_admitted_as(mover)) != 0;
}

static bool can_push(const struct mover *mover, const struct mover *other)
{
    if (mover_is_keeper(mover) || mover_shoves_blocks(mover))
        return mover_is_block(other);
    return mover->entity.kind == MOVER_ICE_BLOCK && other->entity.kind == MOVER_ICE_BLOCK;
}

static enum step_result collide(struct burrow *burrow, const struct step *step,
                                struct mover *keeper, const struct mover *killer)
{
    fail_at(burrow, step, "cell", step->target, "is taken");
    if (keeper == step->mover)
        MOVER_FACT_WITH(burrow, keeper, killer, "it tested toward weasel %d", killer->entity.id);
    else
        MOVER_FACT_WITH(burrow, keeper, killer, "%s %d tested %s from %d,%d into its cell",
                        mover_name(killer), killer->entity.id, direction_names[step->direction],
                        step->from.x, step->from.y);
    keeper_destroy(burrow, keeper, mover_is_weasel(killer) ? MOVER_CAUGHT : MOVER_CRUSHED);
    return STEP_FAILED;
}

/* Each call goes one cell further along a row, so the depth is at most the map's side. */
static enum step_result push(struct burrow *burrow, const struct step *step, struct mover *block)
{
    bool for_real = is_in_push_mode(step);
    enum step_result gave =
        step_examine(burrow, block, block->cell, step->direction, for_real ? STEP_PUSH : STEP_GIVE);
    if (gave != STEP_PASSED) {
        fail_to_push(burrow, step, block);
        return gave;
    }
    if (for_real) {
        MOVER_FACT_WITH(burrow, block, step->mover, "%s %d pushed it %s", mover_name(step->mover),
                        step->mover->entity.id, direction_names[step->direction]);
        move_start(burrow, block, step->direction, MOTIVE_PUSH);
    }
    return conclude(burrow, step, STEP_PASSED);
}

static enum step_result meet(struct burrow *burrow, const struct step *step, struct mover *other)
{
    struct mover *mover = step->mover;
    if (mover_is_keeper(mover) && mover_is_weasel(other))
        return collide(burrow, step, mover, other);
    if (!mover_is_keeper(mover) && mover_is_keeper(other))
        return collide(burrow, step, other, mover);
    if (!can_push(mover, other))
        return fail_at(burrow, step, mover_name(other), step->target, "is in its way");
    if (!mover_is_at_rest(other))
        return fail_at(burrow, step, mover_name(other), step->target, "is still under way");
    if (other->waiting)
        return fail_at(burrow, step, mover_name(other), step->target, "is waiting to teleport");
    return push(burrow, step, other);
}

enum step_result step_examine(struct burrow *burrow, struct mover *mover, struct point from,
                              enum direction direction, enum step_purpose purpose)
{
    const struct step step = {mover, from, point_moved(from, direction, 1), direction, purpose};
    if (directions_have(tile_types[burrow_tile(burrow, from)].walled, direction))
        return fail_at(burrow, &step, "ice corner", from, "is walled on that side");
    if (!burrow_has_cell(burrow, step.target))
        return fail_at(burrow, &step, "cell", step.target, "is off the map");

    if (mover_is_keeper(mover))
        bump(burrow, &step);

    enum tile tile = burrow_tile(burrow, step.target);
    if (!admits(tile, mover)) {
        fail_at(burrow, &step, tile_types[tile].name, step.target, "does not admit it");
        return tile_types[tile].on_bump ? STEP_FAILED : STEP_BARRED;
    }
    if (tile_types[tile].shut_by_eggs && burrow->state->eggs > 0)
        return fail_at(burrow, &step, tile_types[tile].name, step.target,
                       "is shut while an egg is left");
    if (directions_have(tile_types[tile].walled, direction_opposite(direction)))
        return fail_at(burrow, &step, "ice corner", step.target, "is walled on the near side");

    if (burrow_has_splash(burrow, step.target)) {
        if (mover_is_keeper(mover))
            return for_now(fail_at(burrow, &step, "splash", step.target, "holds it back"));
        board_splash(burrow, step.target, 0);
    }

    struct mover *other = burrow_occupant(burrow, step.target);
    if (!other || other == mover)
        return conclude(burrow, &step, STEP_PASSED);
    bool may_go = mover_is_keeper(other) || tile == TILE_TELEPORT;
    enum step_result result = meet(burrow, &step, other);
    return may_go ? for_now(result) : result;
}
