/* The clock, and how a level ends. */
#include "worlds/burrow/rules/rules.h"

enum { BONUS_TICS = 200, PENALTY_TICS = 200 };

int32_t countdown_seconds(const struct burrow *burrow)
{
    return ceiling_div(burrow->state->countdown.tics, BURROW_TICS_PER_SECOND);
}

int32_t burrow_seconds_taken(const struct burrow *burrow)
{
    return ceiling_div(sim_tic(&burrow->sim), BURROW_TICS_PER_SECOND);
}

void countdown_bonus(struct burrow *burrow)
{
    burrow->state->countdown.running = true;
    burrow->state->countdown.tics += BONUS_TICS;
}

void countdown_penalty(struct burrow *burrow)
{
    struct countdown *countdown = &burrow->state->countdown;
    countdown->running = true;
    countdown->tics -= PENALTY_TICS;
    if (countdown->tics <= 0) {
        countdown->tics = 1;
        countdown->emptied_at = burrow_now(burrow);
    }
}

static void count_down(struct countdown *countdown, frame_count now)
{
    bool due = clock_part(now) == FRAME_THIRD || countdown->emptied_at == now - 1;
    if (countdown->running && due && countdown->emptied_at != now && countdown->tics > 0)
        countdown->tics--;
}

void outcome_pass(struct sim *sim)
{
    struct burrow *burrow = burrow_running(sim);
    struct burrow_state *state = burrow->state;
    board_sweep(burrow);
    count_down(&state->countdown, burrow_now(burrow));

    if (state->exited == burrow->level->keeper_count) {
        sim_end(sim, OUTCOME_WON);
    } else if (state->destroyed > 0 || (state->countdown.running && state->countdown.tics == 0)) {
        sim_end(sim, OUTCOME_LOST);
    } else if (state->exited > burrow->level->keeper_count) {
        state->active = NOBODY;
        sim_end(sim, OUTCOME_STUCK);
    }
    conversation_follow(&burrow->conversation, sim);
}

const char *outcome_verdict(const struct sim *sim)
{
    const struct burrow *burrow = burrow_of(sim);
    if (sim->state->outcome == OUTCOME_WON)
        return burrow->level->keeper_count == 1 ? "The keeper got out." : "The keepers got out.";
    if (sim->state->outcome == OUTCOME_STUCK)
        return "Stuck: too many keepers left at once.";
    switch (burrow->state->first_death.cause) {
    case MOVER_DROWNED:
        return "A keeper drowned.";
    case MOVER_BURNED:
        return "A keeper walked into fire.";
    case MOVER_CAUGHT:
        return "A weasel caught a keeper.";
    case MOVER_CRUSHED:
        return "A block crushed a keeper.";
    default:
        return "The clock ran out.";
    }
}
