/* The clock, and how a level ends. */
#include "base/table.h"
#include "worlds/cc2/rules/rules.h"

enum { POINTS_A_LEVEL = 500, POINTS_A_SECOND = 10 };

TABLE_BEGIN(endings);
static const struct {
    enum outcome outcome;
    const char *verdict; /* NULL if it depends on more */
} endings[] = {
    [ROW(CC2_NOT_ENDED)] = {OUTCOME_PLAYING, ""},
    [ROW(CC2_TELEPORT_LOCK_UP)] = {OUTCOME_STUCK,
                                   "Stuck: the original game hangs on these teleports."},
    [ROW(CC2_DESPAWNED_DROP)] = {OUTCOME_STUCK, "Stuck: a despawned actor put down a tool."},
    [ROW(CC2_OVERCROWDED)] = {OUTCOME_STUCK, "Stuck: there is no room for more actors."},
    [ROW(CC2_ENDLESS_PUSH)] = {OUTCOME_STUCK, "Stuck: over a thousand blocks were pushed at once."},
    [ROW(CC2_ALL_OUT)] = {OUTCOME_WON, NULL},
    [ROW(CC2_TIME_UP)] = {OUTCOME_LOST, "The clock ran out."},
    [ROW(CC2_PLAYER_DESTROYED)] = {OUTCOME_LOST, NULL},
    [ROW(CC2_TOO_MANY_OUT)] = {OUTCOME_STUCK, "Stuck: too many players left at once."},
};
TABLE_END(endings, CC2_ENDING_COUNT);

int32_t cc2_seconds_taken(const struct cc2 *cc2)
{
    frame_count last = sim_has_ended(&cc2->sim) ? cc2->state->common.ended_at : cc2_now(cc2);
    return ceiling_div(clock_tic(last), CC2_TICS_PER_SECOND);
}

int64_t cc2_points(const struct cc2 *cc2, int32_t number)
{
    return (int64_t)POINTS_A_LEVEL * number + (int64_t)POINTS_A_SECOND * cc2_seconds_shown(cc2) +
           cc2->state->bonus;
}

static void run_clock(struct cc2_state *state)
{
    if (state->clock > 0 && !state->paused)
        state->clock--;
}

void cc2_clock_pass(struct sim *sim)
{
    if (!sim_has_ended(sim))
        run_clock(cc2_running(sim)->state);
}

static enum cc2_ending find_ending(const struct cc2_state *state)
{
    if (state->ending != CC2_NOT_ENDED)
        return state->ending;
    if (state->players_left == 0)
        return CC2_ALL_OUT;
    if (state->clock == 1 && !state->paused)
        return CC2_TIME_UP;
    if (state->first_death.cause != CC2_CARRIES_ON)
        return CC2_PLAYER_DESTROYED;
    return state->players_left < 0 ? CC2_TOO_MANY_OUT : CC2_NOT_ENDED;
}

void cc2_outcome_pass(struct sim *sim)
{
    struct cc2 *cc2 = cc2_running(sim);
    struct cc2_state *state = cc2->state;
    if (state->has_removals)
        cc2_sweep(cc2);
    if (sim_has_ended(sim))
        return;
    state->ending = find_ending(state);
    if (state->ending == CC2_NOT_ENDED) {
        conversation_follow(&cc2->conversation, sim);
        return;
    }
    if (state->ending == CC2_TIME_UP ||
        (state->ending == CC2_ALL_OUT && state->first_death.cause == CC2_CARRIES_ON))
        run_clock(state);
    sim_end(sim, endings[state->ending].outcome);
}

#define BY_NAME(departure, words) ((departure).kind == CC2_CHIP ? "Chip " words : "Melinda " words)

static const char *death_verdict(struct cc2_departure death)
{
    switch (death.cause) {
    case CC2_DROWNED:
        return BY_NAME(death, "went under.");
    case CC2_BURNED:
        return BY_NAME(death, "was burnt.");
    case CC2_BOMBED:
        return BY_NAME(death, "stepped on a bomb.");
    case CC2_STRUCK:
        return BY_NAME(death, "met a bowling ball.");
    case CC2_BLASTED:
        return BY_NAME(death, "was too near the dynamite.");
    case CC2_CRUSHED:
        return BY_NAME(death, "was hit by a block.");
    default:
        return BY_NAME(death, "met a monster.");
    }
}

const char *cc2_verdict(const struct sim *sim)
{
    const struct cc2 *cc2 = cc2_of(sim);
    const struct cc2_state *state = cc2->state;
    if (state->ending == CC2_PLAYER_DESTROYED)
        return death_verdict(state->first_death);
    if (state->ending != CC2_ALL_OUT)
        return endings[state->ending].verdict;
    return cc2->level->survey->player_count > 1 ? "Everyone got out."
                                                : BY_NAME(state->last_exit, "got out.");
}
