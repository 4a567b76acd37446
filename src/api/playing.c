/* Moving through a run, and editing its inputs. */
#include <stdio.h>

#include "api/run.h"
#include "formats/command_text.h"
#include "history/trial.h"

/* A timeline goes on through a victory scene, but a run stops where its level ends. */
static void settle(struct wz_run *run, frame_count before)
{
    const struct sim *sim = timeline_sim(run->timeline);
    if (sim_has_ended(sim))
        timeline_seek(run->timeline, sim->state->ended_at);
    if (timeline_now(run->timeline) != before)
        run->has_commands = false;
}

void wz_run_seek(struct wz_run *run, int32_t tic)
{
    frame_count before = timeline_now(run->timeline);
    timeline_seek(run->timeline, clock_frame(clamp32(tic, 0, LAST_TIC), FRAME_THIRD));
    settle(run, before);
}

bool wz_run_step(struct wz_run *run)
{
    if (sim_has_ended(timeline_sim(run->timeline)) || timeline_now(run->timeline) == LAST_FRAME)
        return false;
    timeline_advance(run->timeline, NULL);
    run->has_commands = false;
    return true;
}

/* Clones pass one spare simulation around, so that a search does not start one for each. */
static struct refusal try_on_spare(const struct wz_run *run, frame_count last_kept,
                                   struct command command)
{
    struct sim *spare = atomic_exchange(&run->source->spare, NULL);
    if (!spare)
        spare = sim_start(run->source->level);
    if (!spare)
        return (struct refusal){"out of memory"};
    struct refusal refusal = command_try(spare, timeline_sim(run->timeline), last_kept, command);
    sim_free(atomic_exchange(&run->source->spare, spare));
    return refusal;
}

bool wz_run_command(struct wz_run *run, const char *command, struct wz_error *error)
{
    struct words words;
    struct command parsed;
    words_start(&words, command);
    if (!command_parse(&words, run->source->level->world, &parsed))
        return api_fail(error, "%s", words.complaint);

    frame_count now = timeline_now(run->timeline);
    frame_count last_kept = run->has_commands ? now + 1 : now;
    struct refusal refusal = try_on_spare(run, last_kept, parsed);
    if (refusal.reason[0])
        return api_fail(error, "%s", refusal.reason);
    timeline_cut(run->timeline, last_kept);
    if (timeline_inputs(run->timeline).count == MOST_INPUTS)
        return api_fail(error, "the run can hold no more inputs");
    if (!timeline_give(run->timeline, parsed))
        return api_fail(error, "out of memory");
    run->has_commands = true;
    return true;
}

bool wz_run_input(const struct wz_run *run, size_t index, struct wz_input *input)
{
    struct input_span inputs = timeline_inputs(run->timeline);
    if (index >= inputs.count)
        return false;
    const struct input *found = &inputs.items[index];
    input->tic = clock_tic(found->frame);
    input->frame = (int32_t)clock_part(found->frame);
    snprintf(input->command, sizeof input->command, "%s", command_format(&found->command).text);
    return true;
}

bool wz_run_remove_input(struct wz_run *run, size_t index)
{
    if (index >= timeline_inputs(run->timeline).count)
        return false;
    frame_count before = timeline_now(run->timeline);
    timeline_remove(run->timeline, index);
    settle(run, before);
    return true;
}
