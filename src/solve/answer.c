#include "solve/answer.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "formats/solution.h"

/* Some inputs are needless only together, as a grab and its drop are. Among more than so many,
 * only neighbours are tried. */
enum { MOST_TO_PAIR_FREELY = 16 };

struct trimming {
    struct answer *answer;
    const struct sim *start;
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
    struct answer *answer = trimming->answer;
    struct sim *sim = trimming->sim;
    size_t count = 0;
    for (size_t i = 0; i < answer->inputs.count; i++)
        if (i != one && i != other)
            trimming->fewer[count++] = answer->inputs.items[i];

    sim_copy(sim, trimming->start);
    sim->inputs = (struct input_span){trimming->fewer, count};
    if (sim->world->tiled)
        sim_run_until(sim, answer->ended_at);
    else
        run_out(sim, sim->inputs);
    if (sim->state->outcome != OUTCOME_WON || sim->world->score(sim) > answer->score)
        return false;
    answer->score = sim->world->score(sim);
    answer->ended_at = sim->state->ended_at;
    answer->inputs.count = count;
    memcpy(answer->inputs.items, trimming->fewer, count * sizeof *trimming->fewer);
    return true;
}

/* From the last to the first, which keeps the indices that are still to come. */
static bool trim_once(const struct trimming *trimming)
{
    const struct answer *answer = trimming->answer;
    size_t before = answer->inputs.count;
    bool pairs_freely = before - answer->given_count <= MOST_TO_PAIR_FREELY;
    for (size_t one = before; one-- > answer->given_count;)
        for (size_t other = one; other < answer->inputs.count; other++)
            if ((other > one + 1 && !pairs_freely) || leave_out(trimming, one, other))
                break;
    return answer->inputs.count < before;
}

static void trim(struct answer *answer, const struct sim *start)
{
    struct trimming trimming = {answer, start, must(sim_clone(start)),
                                must_allocate(answer->inputs.count, sizeof *trimming.fewer)};
    while (trim_once(&trimming))
        continue;
    free(trimming.fewer);
    sim_free(trimming.sim);
}

static void run_afresh(struct answer *answer, const struct level *level)
{
    struct sim *sim = must(sim_start(level));
    run_out(sim, input_list_span(&answer->inputs));
    answer->wins = sim->state->outcome == OUTCOME_WON;
    answer->score = answer->wins ? level->world->score(sim) : 0;
    answer->ended_at = sim->state->ended_at;
    sim_free(sim);
}

void answer_settle(struct answer *answer, const struct quest *quest, const struct sim *start)
{
    run_afresh(answer, quest->level);
    if (answer->wins) {
        trim(answer, start);
        run_afresh(answer, quest->level);
    }
    answer->solved = answer->wins && answer->score < quest->under;
}

void answer_free(struct answer *answer)
{
    free(answer->inputs.items);
    *answer = (struct answer){0};
}
