#include "solve/findings.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "formats/solution.h"

/* Some inputs are needless only together, as a grab and its drop are. Among more than so many,
 * only neighbours are tried. */
enum { MOST_TO_PAIR_FREELY = 16 };

struct trimming {
    struct findings *findings;
    const struct sim *start;
    const atomic_bool *is_abandoned;
    struct sim *sim;
    struct input *fewer;
};

static void run_out(struct sim *sim, struct input_span inputs)
{
    sim->inputs = inputs;
    frame_count last =
        max32(max32(sim->state->frame, inputs_last_frame(inputs)), level_time_up(sim->level));
    sim_run_until(sim, min32(LAST_FRAME, last + PATIENCE_TICS * FRAMES_PER_TIC));
}

/* Leaves out one input, or two, if it wins as well without them. A grid's must win as soon. */
static bool leave_out(const struct trimming *trimming, size_t one, size_t other)
{
    struct findings *findings = trimming->findings;
    struct sim *sim = trimming->sim;
    size_t count = 0;
    for (size_t i = 0; i < findings->inputs.count; i++)
        if (i != one && i != other)
            trimming->fewer[count++] = findings->inputs.items[i];

    sim_copy(sim, trimming->start);
    sim->inputs = (struct input_span){trimming->fewer, count};
    if (sim->world->tiled)
        sim_run_until(sim, findings->ended_at);
    else
        run_out(sim, sim->inputs);
    if (sim->state->outcome != OUTCOME_WON || sim->world->score(sim) > findings->score)
        return false;
    findings->score = sim->world->score(sim);
    findings->ended_at = sim->state->ended_at;
    findings->inputs.count = count;
    memcpy(findings->inputs.items, trimming->fewer, count * sizeof *trimming->fewer);
    return true;
}

/* From the last to the first, which keeps the indices that are still to come. */
static bool trim_once(const struct trimming *trimming)
{
    const struct findings *findings = trimming->findings;
    size_t before = findings->inputs.count;
    bool pairs_freely = before - findings->given_count <= MOST_TO_PAIR_FREELY;
    for (size_t one = before; one-- > findings->given_count && !*trimming->is_abandoned;)
        for (size_t other = one; other < findings->inputs.count; other++)
            if ((other > one + 1 && !pairs_freely) || leave_out(trimming, one, other))
                break;
    return findings->inputs.count < before;
}

static void trim(struct findings *findings, const struct sim *start,
                 const atomic_bool *is_abandoned)
{
    struct trimming trimming = {findings, start, is_abandoned, must(sim_clone(start)),
                                must_allocate(findings->inputs.count, sizeof *trimming.fewer)};
    while (trim_once(&trimming))
        continue;
    free(trimming.fewer);
    sim_free(trimming.sim);
}

static void run_afresh(struct findings *findings, const struct level *level)
{
    struct sim *sim = must(sim_start(level));
    run_out(sim, input_list_span(&findings->inputs));
    findings->wins = sim->state->outcome == OUTCOME_WON;
    findings->score = findings->wins ? level->world->score(sim) : 0;
    findings->ended_at = sim->state->ended_at;
    sim_free(sim);
}

void findings_settle(struct findings *findings, const struct quest *quest, const struct sim *start,
                     const atomic_bool *is_abandoned)
{
    run_afresh(findings, quest->level);
    if (findings->wins) {
        trim(findings, start, is_abandoned);
        run_afresh(findings, quest->level);
    }
    findings->solved = findings->wins && findings->score < quest->under;
    findings->proved &= !findings->solved;
}
