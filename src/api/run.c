/* The public interface, over a level and its timeline. */
#include <weasels/weasels.h>

#include <stdio.h>
#include <stdlib.h>

#include "base/table.h"
#include "formats/command_text.h"
#include "formats/level_file.h"
#include "formats/solution.h"
#include "history/timeline.h"
#include "history/trial.h"
#include "sim/digest.h"

struct wz_run {
    struct level *level;
    struct timeline *timeline;
    struct sim *trial; /* on which commands are tried first; NULL until one is given */
    bool has_commands; /* given since it last moved, and so still to be run */
};

static bool fail(struct wz_error *error, const char *message)
{
    if (error)
        snprintf(error->message, sizeof error->message, "%.*s", (int)sizeof error->message - 1,
                 message);
    return false;
}

struct wz_run *wz_run_open(const char *level, const char *replay, struct wz_error *error)
{
    struct problems problems = {0};
    struct replay *inputs = NULL;
    struct wz_run *run = calloc(1, sizeof *run);
    if (run)
        run->level = level_load(level, &problems);
    if (run && run->level && replay)
        inputs = replay_or_solution_load(replay, run->level->world, &problems);
    if (run && run->level && (inputs || !replay))
        run->timeline = timeline_new(run->level, replay_inputs(inputs), HISTORY_BUDGET);
    if (!run || !run->timeline) {
        fail(error, problems_first(&problems));
        wz_run_close(run);
        run = NULL;
    }
    replay_free(inputs);
    problems_clear(&problems);
    return run;
}

void wz_run_close(struct wz_run *run)
{
    if (!run)
        return;
    sim_free(run->trial);
    timeline_free(run->timeline);
    level_free(run->level);
    free(run);
}

void wz_run_seek(struct wz_run *run, int32_t tic)
{
    frame_count before = timeline_now(run->timeline);
    timeline_seek(run->timeline, clock_frame(clamp32(tic, 0, LAST_TIC), FRAME_THIRD));
    const struct sim *sim = timeline_sim(run->timeline);
    if (sim_has_ended(sim))
        timeline_seek(run->timeline, sim->state->ended_at);
    if (timeline_now(run->timeline) != before)
        run->has_commands = false;
}

bool wz_run_command(struct wz_run *run, const char *command, struct wz_error *error)
{
    struct words words;
    struct command parsed;
    words_start(&words, command);
    if (!command_parse(&words, run->level->world, &parsed))
        return fail(error, words.complaint);
    if (!run->trial)
        run->trial = sim_start(run->level);
    if (!run->trial)
        return fail(error, "out of memory");

    frame_count now = timeline_now(run->timeline);
    frame_count last_kept = run->has_commands ? now + 1 : now;
    struct refusal refusal =
        command_try(run->trial, timeline_sim(run->timeline), last_kept, parsed);
    if (refusal.reason[0])
        return fail(error, refusal.reason);
    timeline_cut(run->timeline, last_kept);
    if (!timeline_give(run->timeline, parsed))
        return fail(error, "the run can hold no more inputs");
    run->has_commands = true;
    return true;
}

int32_t wz_run_tic(const struct wz_run *run)
{
    return clock_tic(timeline_now(run->timeline));
}

TABLE_BEGIN(public_outcomes);
static const enum wz_outcome public_outcomes[] = {
    [ROW(OUTCOME_PLAYING)] = WZ_PLAYING,
    [ROW(OUTCOME_WON)] = WZ_WON,
    [ROW(OUTCOME_LOST)] = WZ_LOST,
    [ROW(OUTCOME_STUCK)] = WZ_STUCK,
};
TABLE_END(public_outcomes, OUTCOME_COUNT);

enum wz_outcome wz_run_outcome(const struct wz_run *run)
{
    return public_outcomes[timeline_sim(run->timeline)->state->outcome];
}

uint64_t wz_run_hash(const struct wz_run *run)
{
    return sim_hash(timeline_sim(run->timeline));
}

bool wz_run_actor(const struct wz_run *run, size_t index, struct wz_actor *actor)
{
    const struct sim *sim = timeline_sim(run->timeline);
    struct roster roster = sim->world->roster(sim, FAMILY_ACTOR);
    for (size_t slot = 0; slot < roster.count; slot++) {
        const struct entity *entity = roster_at(roster, slot);
        if (entity->removed || index-- > 0)
            continue;
        const struct entity_type *type = sim_type(sim, entity);
        struct point at = sim_place(sim, entity);
        *actor = (struct wz_actor){entity->id, type->name, type->machine->states[entity->state],
                                   at.x, at.y};
        return true;
    }
    return false;
}
