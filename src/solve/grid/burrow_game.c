/* A burrow, to the exact search. */
#include <string.h>

#include "solve/grid/game.h"
#include "worlds/burrow/state/burrow.h"

static void simplify_mover(struct mover *mover, frame_count set_back)
{
    mover->entity.timer = 0;
    mover->plan = DIRECTION_NONE;
    mover->motive = MOTIVE_STEP;
    mover->started_at = 0;
    mover->arrives_at = mover_is_at_rest(mover) ? 0 : mover->arrives_at - set_back;
    if (!mover_is_at_rest(mover) || mover->owes_slide || mover_is_weasel(mover))
        return;
    /* A block's facing is never read at rest. A keeper's only puts one of two keys first, and a
     * key to the side is first anyway. */
    if (mover_is_block(mover) || mover->facing == DIRECTION_LEFT)
        mover->facing = DIRECTION_RIGHT;
}

static int32_t cycle_of(const struct burrow *burrow)
{
    for (int32_t i = 0; i < burrow->state->mover_count; i++)
        if (mover_is_weasel(&burrow->movers[i]) && burrow->movers[i].habit == HABIT_CHASER)
            return CHASE_CYCLE;
    return 1;
}

static void simplify(struct sim *sim)
{
    const struct burrow *burrow = burrow_of(sim);
    struct burrow_state *state = burrow->state;
    frame_count now = state->common.frame;
    state->common.frame = frame_set_back(now, cycle_of(burrow));
    frame_count set_back = now - state->common.frame;

    state->countdown.emptied_at = state->countdown.emptied_at == now ? now - set_back : -1;
    state->held = 0;
    memset(&state->last_exit, 0, sizeof state->last_exit);
    size_t area = burrow_level_area(burrow->level);
    for (struct burrow_cell *cell = burrow->cells; cell < burrow->cells + area; cell++) {
        cell->former_tile = 0;
        cell->changed_at = cell->went_dead_at = cell->last_arrival = 0;
        cell->splash_gone_at = cell->splash_gone_at > now ? cell->splash_gone_at - set_back : 0;
    }
    for (int32_t i = 0; i < state->mover_count; i++)
        simplify_mover(&burrow->movers[i], set_back);

    /* The empty slots, and the dialogue. */
    uint8_t *rest = (uint8_t *)(burrow->movers + state->mover_count);
    memset(rest, 0, (size_t)((uint8_t *)state + sim->state_size - rest));
}

static int32_t *clock_of(struct sim *sim)
{
    return &burrow_of(sim)->state->countdown.tics;
}

/* A keeper that arrives on the tic's last frame reads no keys, but may leave and pass control. */
static bool may_heed(const struct sim *sim)
{
    const struct burrow *burrow = burrow_of(sim);
    const struct mover *keeper = burrow_active_keeper(burrow);
    frame_count end = next_tic_end(burrow_now(burrow));
    if (!keeper || mover_is_at_rest(keeper) || keeper->arrives_at < end)
        return true;
    return keeper->arrives_at == end &&
           (burrow_keepers_present(burrow) > 1 || burrow->level->has_den);
}

static uint32_t presses(const struct sim *sim)
{
    return burrow_keepers_present(burrow_of(sim)) > 1 || burrow_of(sim)->level->has_den;
}

static struct command press(int32_t which)
{
    (void)which;
    return burrow_swap_command();
}

static int32_t left_to_do(const struct sim *sim)
{
    const struct burrow *burrow = burrow_of(sim);
    return burrow->state->eggs + burrow->level->keeper_count - burrow->state->exited;
}

const struct grid_game burrow_game = {
    .simplify = simplify,
    .clock = clock_of,
    .may_heed = may_heed,
    .presses = presses,
    .hold = burrow_hold_command,
    .press = press,
    .left_to_do = left_to_do,
};
