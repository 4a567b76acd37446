/* weasels verify */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "cli/common/setup.h"
#include "cli/subcommands/subcommand.h"
#include "profile/catalogue.h"

enum { IDLE_TICS = 30000 };

struct ending_seen {
    enum outcome outcome;
    int32_t tic;
    int32_t score;
};

/* With every input `late` tics late, and as long again as an idle run after the last. */
static struct ending_seen play_out(const struct level *level, struct input_span inputs,
                                   int32_t late)
{
    struct input *shifted = must_allocate(inputs.count, sizeof *shifted);
    frame_count last = 0;
    for (size_t i = 0; i < inputs.count; i++) {
        shifted[i] = inputs.items[i];
        shifted[i].frame += late * FRAMES_PER_TIC;
        last = shifted[i].frame;
    }
    struct sim *sim = must(sim_start(level));
    sim->inputs = (struct input_span){shifted, inputs.count};
    frame_count time_up = inputs.count ? level_time_up(level) : 0;
    sim_run_until(sim, max32(last + IDLE_TICS * FRAMES_PER_TIC, time_up));
    struct ending_seen seen = {sim->state->outcome, sim_tic(sim), level->world->score(sim)};
    sim_free(sim);
    free(shifted);
    return seen;
}

static void warn_if_over_par(const struct setup *setup, int32_t score)
{
    struct problems warnings = {0};
    int32_t par = setup->level->par;
    if (par > 0 && score > par)
        problems_add(&warnings, setup->path, 0,
                     "warning: its replay misses par: it scores %" PRId32 ", and par is %" PRId32,
                     score, par);
    cli_report(&warnings);
}

static int judge(const struct setup *setup, int32_t most_late)
{
    struct ending_seen idle = play_out(setup->level, (struct input_span){0}, 0);
    if (idle.outcome == OUTCOME_WON) {
        cli_say("FAIL %s: doing nothing wins it, at tic %" PRId32, setup->path, idle.tic);
        return EXIT_FAILED_CHECK;
    }
    struct ending_seen on_time = play_out(setup->level, replay_inputs(setup->replay), 0);
    if (on_time.outcome == OUTCOME_WON)
        warn_if_over_par(setup, on_time.score);
    for (int32_t late = 0; late <= most_late; late++) {
        struct ending_seen seen =
            late ? play_out(setup->level, replay_inputs(setup->replay), late) : on_time;
        if (seen.outcome == OUTCOME_WON)
            continue;
        char lateness[40] = "";
        if (late > 0)
            text_append(lateness, sizeof lateness, " when %" PRId32 " tics late", late);
        cli_say("FAIL %s: its replay does not win%s: %s at tic %" PRId32, setup->path, lateness,
                outcome_names[seen.outcome], seen.tic);
        return EXIT_FAILED_CHECK;
    }
    cli_say("ok   %s: won at tic %" PRId32, setup->path, on_time.tic);
    return EXIT_FINE;
}

static int verify_level(const char *path, int32_t most_late)
{
    struct setup setup;
    int status = EXIT_FINE;
    if (!setup_open_with_solution(&setup, path)) {
        cli_say("FAIL %s: it, or its replay, cannot be loaded", path);
        status = EXIT_BAD_INPUT;
    } else if (setup.level->sandbox) {
        cli_say("ok   %s: loaded; it has no goal", path);
    } else if (!setup.replay) {
        char *replay = must(path_with_ending(path, ".replay"));
        cli_say("FAIL %s: it has no replay; record one with --record %s", path, replay);
        free(replay);
        status = EXIT_FAILED_CHECK;
    } else {
        status = judge(&setup, most_late);
    }
    setup_close(&setup);
    return status;
}

/* Takes the path over. */
static int gather(struct path_list *levels, char *path)
{
    size_t before = levels->count;
    int status = EXIT_FINE;
    if (!path_list_gather(levels, path, ".level"))
        status = cli_fail("%s: %s", path, strerror(errno));
    else if (levels->count == before)
        status = cli_fail("%s: there is no .level file there", path);
    free(path);
    return status;
}

static int run_verify(const struct options *options)
{
    struct path_list levels = {0};
    int status = options->argument_count ? EXIT_FINE : gather(&levels, must(catalogue_folder()));
    for (int i = 0; i < options->argument_count; i++)
        status = max32(status, gather(&levels, must(catalogue_find(options->arguments[i]))));

    size_t failed = 0;
    for (size_t i = 0; i < levels.count; i++) {
        int result = verify_level(levels.items[i], options->late);
        if (result != EXIT_FINE)
            failed++;
        status = max32(status, result);
    }
    cli_say("%zu passed, %zu failed", levels.count - failed, failed);
    path_list_free(&levels);
    return status;
}

const struct subcommand verify_subcommand = {
    .name = "verify",
    .arguments = "[PATH...]",
    .summary = "show that replays win their levels, and doing nothing does not",
    .most_arguments = INT_MAX,
    .options = OPTION_BIT(LATE),
    .run = run_verify,
};
