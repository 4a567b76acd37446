/* weasels debug */
#include "cli/front.h"
#include "cli/scripted.h"

static int run_batch(const struct options *options)
{
    struct problems problems = {0};
    struct loaded_run run;
    bool loaded = loaded_run_open(&run, options->arguments[0], options->replay, NULL, &problems);
    cli_report(&problems);
    if (!loaded)
        return EXIT_BAD_INPUT;
    struct debugger *debugger = scripted_debugger(options->batch, options->kiosk);
    debugger_adopt(debugger, run);
    enum reply_status gravest = batch_run(debugger, options->batch, options->json);
    debugger_free(debugger);
    return scripted_exit_status(gravest);
}

int command_debug(const struct options *options)
{
    if (options->batch)
        return run_batch(options);
    if (options->json)
        return cli_fail("--json needs --batch SCRIPT, or --batch - for standard input");
    return front_play(options, true);
}
