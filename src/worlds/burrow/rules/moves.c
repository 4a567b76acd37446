/* How moves start and arrive, and the three passes that drive them. */
#include "base/table.h"
#include "worlds/burrow/rules/rules.h"

TABLE_BEGIN(start_causes);
static const struct {
    enum mover_cause onto_firm, onto_slick;
} start_causes[] = {
    [ROW(MOTIVE_STEP)] = {MOVER_STEPPED, MOVER_SKIDDED},
    [ROW(MOTIVE_TURN)] = {MOVER_TURNED, MOVER_SKIDDED},
    [ROW(MOTIVE_PUSH)] = {MOVER_PUSHED, MOVER_SKIDDED},
    [ROW(MOTIVE_SLIDE)] = {MOVER_SLID_OFF, MOVER_SLID},
    [ROW(MOTIVE_REBOUND)] = {MOVER_BOUNCED_OFF, MOVER_BOUNCED},
    [ROW(MOTIVE_OVERRIDE)] = {MOVER_STEERED_OFF, MOVER_STEERED},
};
TABLE_END(start_causes, MOTIVE_COUNT);

void move_start(struct burrow *burrow, struct mover *mover, enum direction direction,
                enum motive motive)
{
    struct point left = mover->cell;
    board_place(burrow, mover, point_moved(left, direction, 1));
    bool firm = burrow_footing(burrow, mover->cell) == FOOTING_FIRM;
    int32_t head_start = motive == MOTIVE_PUSH ? 1 : 0;
    mover->facing = direction;
    mover->owes_slide = false;
    mover->length = firm ? WALK_LENGTH : SLIDE_LENGTH;
    mover->started_at = burrow_now(burrow);
    mover->arrives_at = mover->started_at + mover->length - 1 - head_start;
    mover_report(burrow, mover,
                 firm ? start_causes[motive].onto_firm : start_causes[motive].onto_slick);

    const struct tile_type *tile = &tile_types[burrow_tile(burrow, left)];
    if (tile->on_leaving)
        tile->on_leaving(burrow, mover, left);
}

static void move_try(struct burrow *burrow, struct mover *mover, enum direction direction,
                     enum motive motive)
{
    mover->facing = direction;
    mover->owes_slide = false;
    if (step_test(burrow, mover, mover->cell, direction, STEP_TRY))
        move_start(burrow, mover, direction, motive);
    else if (!mover->entity.removed)
        slide_rebound(burrow, mover, direction);
}

static void advance(struct burrow *burrow, struct mover *mover)
{
    mover->entity.timer++;
    mover_plan(mover, DIRECTION_NONE, MOTIVE_STEP);
    if (!mover_is_at_rest(mover)) {
        if (mover->arrives_at == burrow_now(burrow)) {
            mover->length = 0;
            arrival_act(burrow, mover);
        }
    } else if (mover->owes_slide) {
        if (clock_part(burrow_now(burrow)) != FRAME_THIRD && !mover->waiting) {
            slide_take(burrow, mover);
            move_try(burrow, mover, mover->facing, MOTIVE_SLIDE);
        }
    } else if (mover_is_on_force_floor(burrow, mover)) {
        slide_grip(burrow, mover);
        mover_report(burrow, mover, MOVER_GRIPPED);
    }
}

/* What a mover that no rule has had to test is waiting for. */
static void tell_of_waiting(const struct burrow *burrow)
{
    const struct mover *mover = (const struct mover *)sim_asked_about(&burrow->sim);
    if (!mover)
        return;
    const uint32_t fates = CAUSE_BIT(MOVER_WAITS) | CAUSE_BIT(MOVER_DROWNED) |
                           CAUSE_BIT(MOVER_BURNED) | CAUSE_BIT(MOVER_GOT_OUT);
    if (!mover_is_at_rest(mover)) {
        HINDER(&burrow->sim, &mover->entity, CAUSE_BIT(MOVER_ARRIVED) | SLIDES,
               "its move has %d of %d frames to go", mover->arrives_at - burrow_now(burrow),
               mover->length);
        HINDER_ROUTINELY(
            &burrow->sim, &mover->entity, fates, "it is still on its way to the %s at %d,%d",
            tile_types[burrow_tile(burrow, mover->cell)].name, mover->cell.x, mover->cell.y);
    } else if (mover_is_keeper(mover) && mover->entity.id != burrow->state->active) {
        HINDER_ROUTINELY(&burrow->sim, &mover->entity, OWN_STEPS, "it does not have control");
    }
}

void moves_advance_pass(struct sim *sim)
{
    board_visit(burrow_running(sim), advance);
    if (sim->observer)
        tell_of_waiting(burrow_of(sim));
}

static void decide(struct burrow *burrow, struct mover *mover)
{
    if (!mover_is_at_rest(mover) || mover->arrives_at == burrow_now(burrow))
        return;
    if (mover->entity.id == burrow->state->active) {
        keeper_decide(burrow, mover);
    } else if (mover->owes_slide) {
        slide_take(burrow, mover);
        mover_plan(mover, mover->facing, MOTIVE_SLIDE);
    } else if (mover_is_weasel(mover)) {
        habit_decide(burrow, mover);
    }
}

void moves_decide_pass(struct sim *sim)
{
    board_visit(burrow_running(sim), decide);
}

static void begin_move(struct burrow *burrow, struct mover *mover)
{
    if (mover->plan != DIRECTION_NONE && mover_is_at_rest(mover))
        move_try(burrow, mover, mover->plan, mover->motive);
}

void moves_begin_pass(struct sim *sim)
{
    board_visit(burrow_running(sim), begin_move);
    if (sim->observer)
        tell_of_waiting(burrow_of(sim));
}
