/* weasels debug */
#include "cli/common/interactive.h"
#include "cli/common/scripted.h"
#include "cli/subcommands/subcommand.h"
#include "formats/replay_audit.h"

static int run_batch(const struct options *options)
{
    struct problems problems = {0};
    struct loaded_run run;
    const char *level = options->arguments[0];
    bool loaded = options->solution
                      ? loaded_run_open_solution(&run, level, NULL, &problems)
                      : loaded_run_open(&run, level, options->replay, NULL, &problems);
    if (loaded && run.replay)
        replay_audit(run.replay, run.level, AUDITED_FRAMES, &problems);
    cli_report(&problems);
    if (!loaded)
        return EXIT_BAD_INPUT;
    struct debugger *debugger = scripted_debugger(options->batch, options->kiosk);
    debugger_adopt(debugger, run);
    enum reply_status gravest = batch_run(debugger, options->batch, options->json);
    debugger_free(debugger);
    return scripted_exit_status(gravest);
}

static int run_debug(const struct options *options)
{
    if (options->batch && options->watch)
        return cli_fail("--watch is for the screen, and cannot go with --batch");
    if (options->batch)
        return run_batch(options);
    if (options->json)
        return cli_fail("--json needs --batch SCRIPT, or --batch - for standard input");
    return interactive_play(options, BEGIN_DEBUGGING);
}

const struct subcommand debug_subcommand = {
    .name = "debug",
    .arguments = "LEVEL",
    .summary = "open a level in the time-travel debugger",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .options = TERMINAL_OPTIONS | OPTION_BIT(REPLAY) | OPTION_BIT(SOLUTION) | OPTION_BIT(BATCH) |
               OPTION_BIT(JSON) | OPTION_BIT(WATCH),
    .run = run_debug,
};
