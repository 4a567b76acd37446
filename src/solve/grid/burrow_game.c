/* A burrow, to the exact search. */
#include <string.h>

#include "solve/grid/game.h"
#include "worlds/burrow/state/burrow.h"

/* Nothing will carry it on the way that it faces. */
static bool is_stopping(const struct burrow *burrow, const struct mover *mover)
{
    return burrow_footing(burrow, mover->cell) == FOOTING_FIRM && !mover->owes_slide &&
           burrow_tile(burrow, mover->cell) != TILE_TELEPORT;
}

static void simplify_mover(const struct burrow *burrow, struct mover *mover, frame_count set_back)
{
    mover->entity.timer = 0;
    mover->plan = DIRECTION_NONE;
    mover->motive = MOTIVE_STEP;
    mover->started_at = 0;
    mover->arrives_at = mover_is_at_rest(mover) ? 0 : mover->arrives_at - set_back;
    if (mover_is_block(mover) && is_stopping(burrow, mover))
        mover->facing = DIRECTION_UP;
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
        if (cell->tile == TILE_BLUE_REAL)
            cell->tile = TILE_WALL; /* a bump changes only its looks */
        cell->former_tile = 0;
        cell->changed_at = cell->went_dead_at = cell->last_arrival = 0;
        cell->splash_gone_at = cell->splash_gone_at > now ? cell->splash_gone_at - set_back : 0;
    }
    for (int32_t i = 0; i < state->mover_count; i++)
        simplify_mover(burrow, &burrow->movers[i], set_back);

    /* The empty slots, and the dialogue. */
    uint8_t *rest = (uint8_t *)(burrow->movers + state->mover_count);
    memset(rest, 0, (size_t)((uint8_t *)state + sim->state_size - rest));
}

static bool has_something_to_nudge(const struct burrow *burrow, const struct mover *keeper)
{
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        struct point cell = point_moved(keeper->cell, side, 1);
        if (!burrow_has_cell(burrow, cell))
            continue;
        const struct mover *neighbour = burrow_occupant(burrow, cell);
        if (tile_types[burrow_tile(burrow, cell)].on_bump ||
            (neighbour && mover_is_block(neighbour)))
            return true;
    }
    return false;
}

/* A keeper's facing says which of two keys it follows, while it nudges what is at the other. */
static void blur(struct sim *sim)
{
    const struct burrow *burrow = burrow_of(sim);
    for (int32_t i = 0; i < burrow->state->mover_count; i++) {
        struct mover *mover = &burrow->movers[i];
        if (mover_is_keeper(mover) && is_stopping(burrow, mover) &&
            !has_something_to_nudge(burrow, mover))
            mover->facing = DIRECTION_UP;
    }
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

static bool is_plain(const struct sim *sim)
{
    const struct mover *keeper = burrow_active_keeper(burrow_of(sim));
    return keeper && is_stopping(burrow_of(sim), keeper) &&
           !has_something_to_nudge(burrow_of(sim), keeper);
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

const struct searched_game burrow_game = {
    .simplify = simplify,
    .blur = blur,
    .clock = clock_of,
    .may_heed = may_heed,
    .presses = presses,
    .is_plain = is_plain,
    .hold = burrow_hold_command,
    .press = press,
    .left_to_do = left_to_do,
};
