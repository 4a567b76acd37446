/* weasels debug */
#include "cli/scripted.h"
#include "ui/debugger/debugger_screen.h"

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
    struct setup setup;
    if (!setup_open(&setup, options->arguments[0], options->replay, 0))
        return EXIT_BAD_INPUT;
    struct timeline *timeline =
        timeline_new(setup.level, replay_inputs(setup.replay), HISTORY_BUDGET);
    struct art *art = art_load();
    struct debugger_screen *screen = debugger_screen_new(
        &(struct debugger_setup){.timeline = timeline, .art = art, .kiosk = options->kiosk});
    struct client client = debugger_screen_enter(screen, NOBODY);
    struct terminal_result result =
        terminal_run(&client, &(struct terminal_options){.backend = options->backend});
    debugger_screen_free(screen);
    art_free(art);
    timeline_free(timeline);
    setup_close(&setup);
    return result.exit_status;
}
