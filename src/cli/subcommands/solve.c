/* weasels solve */
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/microseconds.h"
#include "base/must.h"
#include "cli/common/setup.h"
#include "cli/subcommands/subcommand.h"
#include "debug/json_lines.h"
#include "formats/recording.h"
#include "profile/catalogue.h"
#include "solve/solver.h"
#include "text/whole_file.h"

enum { USUAL_SECONDS = 60, MEMORY_MIB = 1024, MIB = 1 << 20 };

/* A terminal's line is rewritten; a log gets a new one now and then. */
enum { GLANCE = 100 * MILLISECOND, LOG_INTERVAL = 5 * SECOND };

static volatile sig_atomic_t is_interrupted;

static void interrupt(int signal_number)
{
    (void)signal_number;
    is_interrupted = true;
}

static void print_progress(struct solver_progress progress, bool in_place)
{
    fprintf(stderr, "%s%.1f s, %" PRId64 " runs%s%s%s", in_place ? "\r" : "",
            (double)progress.microseconds / SECOND, progress.runs, *progress.words.text ? "; " : "",
            progress.words.text, in_place ? "\033[K" : "\n");
}

static struct solver_progress follow(struct solver *solver)
{
    bool in_place = isatty(STDERR_FILENO);
    int64_t log_at = LOG_INTERVAL;
    struct solver_progress progress = {0};
    while (!progress.findings) {
        if (is_interrupted)
            solver_stop(solver);
        progress = solver_wait(solver, GLANCE);
        if (in_place || (progress.microseconds >= log_at && !progress.findings)) {
            print_progress(progress, in_place);
            log_at += LOG_INTERVAL;
        }
    }
    if (in_place)
        fputc('\n', stderr);
    else
        print_progress(progress, false);
    return progress;
}

static bool write_replay(const struct setup *setup, const struct findings *findings,
                         const char *path)
{
    /* An unfinished search does not take the place of a file that may hold a win. */
    if (!findings->solved && access(path, F_OK) == 0) {
        struct problems problems = {0};
        char *old = file_keep_old(path, &problems);
        cli_report(&problems);
        if (!old)
            return false;
        cli_fail("what %s held is now in %s", path, old);
        free(old);
    }
    struct sim *sim = must(sim_start(setup->level));
    sim->inputs = input_list_span(&findings->inputs);
    sim_run_until(sim, max32(findings->ended_at, inputs_last_frame(sim->inputs)));
    char *name = catalogue_name_of(setup->path);
    signal(SIGXFSZ, SIG_IGN);
    bool written = recording_save(&(struct recording){sim, .level_name = name}, path);
    if (!written)
        cli_fail("%s: %s", path, strerror(errno));
    free(name);
    sim_free(sim);
    return written;
}

/* As the lines of a replay. */
static void print_inputs(const struct findings *findings)
{
    for (size_t i = findings->given_count; i < findings->inputs.count; i++) {
        const struct input *input = &findings->inputs.items[i];
        printf("%s = %s\n", clock_format(input->frame).text, command_format(&input->command).text);
    }
}

static void print_result(struct solver_progress end)
{
    const struct findings *findings = end.findings;
    json_t *score = findings->solved ? json_integer(findings->score) : json_null();
    json_t *row = must(json_pack("{sbsosbsIsI}", "solved", findings->solved, "score", score,
                                 "proved", findings->proved, "runs", (json_int_t)end.runs,
                                 "milliseconds", (json_int_t)(end.microseconds / MILLISECOND)));
    json_lines_print(row);
    json_decref(row);
}

/* With no time, the search goes on from where the replay stops. */
static struct quest quest_of(const struct setup *setup, const struct options *options)
{
    struct quest quest = {
        .level = setup->level,
        .given = replay_inputs(setup->replay),
        .from = setup->replay ? setup->replay->end : 0,
        .under = options_have(options->given, OPTION_UNDER) ? options->under : ANY_SCORE,
        .seconds = options->seconds ? options->seconds : USUAL_SECONDS,
        .seed = (uint32_t)options->seed,
        .jobs = options->jobs,
        .memory = (size_t)MEMORY_MIB * MIB,
    };
    if (options->until >= 0) {
        quest.from = options->until;
        quest.given = inputs_between(quest.given, 0, quest.from);
    }
    return quest;
}

static int solve(const struct setup *setup, const struct options *options)
{
    struct sigaction stopping = {.sa_handler = interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &stopping, NULL);
    sigaction(SIGTERM, &stopping, NULL);
    struct quest quest = quest_of(setup, options);
    struct solver *solver = solver_start(&quest);
    if (!solver)
        return cli_fail("the system allows no thread for the search");
    struct solver_progress end = follow(solver);
    const struct findings *findings = end.findings;
    if (findings->ran_out_of_memory)
        cli_fail("the search has filled its %d MiB of memory", MEMORY_MIB);
    if (setup->level->sandbox)
        cli_fail("this level has no goal, so nothing wins it");
    int status = findings->solved ? EXIT_FINE : EXIT_FAILED_CHECK;
    if (findings->solved || is_interrupted) {
        print_inputs(findings);
        if (options->output && !write_replay(setup, findings, options->output))
            status = EXIT_BAD_INPUT;
    }
    print_result(end);
    solver_free(solver);
    return status;
}

static int run_solve(const struct options *options)
{
    if (options->output && catalogue_file_holds_levels(options->output))
        return cli_fail("%s names a level or a pack; a replay's name ends in .replay",
                        options->output);
    struct setup setup;
    frame_count last = options->until >= 0 ? options->until : LAST_FRAME;
    int status =
        setup_open_as_told(&setup, options, last) ? solve(&setup, options) : EXIT_BAD_INPUT;
    setup_close(&setup);
    return status;
}

const struct subcommand solve_subcommand = {
    .name = "solve",
    .arguments = "LEVEL",
    .summary = "search for a win, or for a better one",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .options = OPTION_BIT(REPLAY) | OPTION_BIT(AT) | OPTION_BIT(UNDER) | OPTION_BIT(SECONDS) |
               OPTION_BIT(JOBS) | OPTION_BIT(SEED) | OPTION_BIT(OUTPUT),
    .run = run_solve,
};
