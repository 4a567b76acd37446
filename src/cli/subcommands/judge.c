#include "cli/subcommands/judge.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "formats/replay_audit.h"
#include "formats/solution.h"
#include "lookup/fence.h"
#include "text/paths.h"

enum { CC2_GRACE_SECONDS = 60 };

void judgement_give(struct judgement *judgement, enum finding finding, const char *format, ...)
{
    char words[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    judgement->finding = finding;
    judgement->words = must(strdup(words));
}

struct attempt {
    const struct level *level;
    struct input_span inputs;
    int32_t grace;        /* tics after the last input */
    frame_count at_least; /* it runs this far, whatever the inputs */
};

/* With every input `late` tics late. */
static struct ending_seen play_out(const struct attempt *attempt, int32_t late)
{
    struct input_span inputs = attempt->inputs;
    struct input *shifted = must_allocate(inputs.count, sizeof *shifted);
    frame_count last = 0;
    for (size_t i = 0; i < inputs.count; i++) {
        shifted[i] = inputs.items[i];
        shifted[i].frame += late * FRAMES_PER_TIC;
        last = shifted[i].frame;
    }
    struct sim *sim = must(sim_start(attempt->level));
    sim->inputs = (struct input_span){shifted, inputs.count};
    sim_run_until(sim, max32(last + attempt->grace * FRAMES_PER_TIC, attempt->at_least));
    struct ending_seen seen = {sim->state->outcome, sim_tic(sim), sim->world->score(sim), late};
    sim_free(sim);
    free(shifted);
    return seen;
}

/* Gives how it ends when on time. */
static struct ending_seen judge_attempt(const struct attempt *attempt, int32_t most_late,
                                        struct judgement *judgement)
{
    struct ending_seen on_time = play_out(attempt, 0);
    struct ending_seen seen = on_time;
    int32_t late = 0;
    while (seen.outcome == OUTCOME_WON && late < most_late)
        seen = play_out(attempt, ++late);
    char lateness[40] = "";
    if (late > 0)
        text_append(lateness, sizeof lateness, " when %" PRId32 " tics late", late);
    judgement->basis = BASIS_REPLAY;
    judgement->ending = seen.outcome == OUTCOME_WON ? on_time : seen;
    if (seen.outcome == OUTCOME_WON)
        judgement_give(judgement, FOUND_SOUND, "won at tic %" PRId32, on_time.tic);
    else
        judgement_give(judgement, FOUND_WANTING, "its replay does not win%s: %s at tic %" PRId32,
                       lateness, outcome_names[seen.outcome], seen.tic);
    return on_time;
}

/* `inputs` is NULL if it has no replay. */
static void judge_c2m(const struct level *level, const struct input_span *inputs, int32_t most_late,
                      struct judgement *judgement)
{
    int32_t grace = CC2_GRACE_SECONDS * level->world->tics_per_second;
    if (inputs)
        judge_attempt(&(struct attempt){level, *inputs, grace, 0}, most_late, judgement);
    else
        judgement_give(judgement, FOUND_NO_REPLAY, "it has no replay");
}

static void judge_with_replay(const char *path, const struct level *level, struct input_span inputs,
                              int32_t most_late, struct judgement *judgement)
{
    struct ending_seen idle = play_out(&(struct attempt){level, .grace = PATIENCE_TICS}, 0);
    if (idle.outcome == OUTCOME_WON) {
        judgement->basis = BASIS_IDLE_RUN;
        judgement->ending = idle;
        judgement_give(judgement, FOUND_WANTING, "doing nothing wins it, at tic %" PRId32,
                       idle.tic);
        return;
    }
    struct attempt attempt = {level, inputs, PATIENCE_TICS,
                              inputs.count ? level_time_up(level) : 0};
    struct ending_seen seen = judge_attempt(&attempt, most_late, judgement);
    if (seen.outcome == OUTCOME_WON && level->par > 0 && seen.score > level->par)
        problems_add(&judgement->problems, path, 0,
                     "warning: its replay misses par: it scores %" PRId32 ", and par is %" PRId32,
                     seen.score, level->par);
}

static void note_loaded(const struct level *level, struct judgement *judgement)
{
    judgement->loaded = true;
    judgement->par = level->par;
}

static void judge_loaded(const char *path, const struct level *level, const struct replay *replay,
                         int32_t most_late, struct judgement *judgement)
{
    note_loaded(level, judgement);
    struct input_span inputs = replay_inputs(replay);
    if (replay)
        replay_audit(replay, level, LAST_FRAME, &judgement->problems);
    if (text_ends_with(path, ".c2m")) {
        judge_c2m(level, replay ? &inputs : NULL, most_late, judgement);
    } else if (level->sandbox) {
        judgement_give(judgement, FOUND_SOUND, "loaded; it has no goal");
    } else if (replay) {
        judge_with_replay(path, level, inputs, most_late, judgement);
    } else {
        char *beside = must(path_with_ending(path, ".replay"));
        judgement_give(
            judgement, FOUND_WANTING,
            "it has no replay; win it in weasels edit, or in weasels play with --record %s",
            beside);
        free(beside);
    }
}

struct judged_file judged_file_load(const char *path, struct problems *problems)
{
    struct judged_file file = {.level = fence_load_level(path, problems)};
    if (file.level && solution_exists(file.level, path)) {
        file.replay = solution_load(file.level, path, problems);
        if (!file.replay) {
            level_free(file.level);
            file.level = NULL;
        }
    }
    return file;
}

void judge_file(const char *path, struct judged_file file, int32_t most_late,
                struct judgement *judgement)
{
    if (file.level)
        judge_loaded(path, file.level, file.replay, most_late, judgement);
    else
        judgement_give(judgement, FOUND_UNREADABLE, "it, or its replay, cannot be loaded");
    replay_free(file.replay);
    level_free(file.level);
}

void judge_packed(const struct level *level, int32_t most_late, struct judgement *judgement)
{
    note_loaded(level, judgement);
    struct input_span inputs = {level->solution, level->solution_count};
    judge_c2m(level, level->solution ? &inputs : NULL, most_late, judgement);
}
