#include "cli/front.h"

#include <signal.h>
#include <string.h>

struct app *front_start(const struct options *options)
{
    /* Past a limit on file size, a save should fail as on a full disk, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    struct app *app = app_new();
    app->kiosk = options->kiosk;
    app->zoom = options->zoom;
    return app;
}

static struct terminal_options choose_terminal(const struct settings *settings,
                                               const struct options *options)
{
    enum terminal_backend usual = (enum terminal_backend)settings->values[SETTING_BACKEND];
    return (struct terminal_options){
        .backend = options->backend == BACKEND_AUTO ? usual : options->backend,
        .colours = (enum colour_depth)settings->values[SETTING_COLOURS],
        .ascii = options->ascii || settings->values[SETTING_ASCII],
        .no_suspend = options->kiosk,
    };
}

int front_run(struct app *app, const struct options *options)
{
    struct client client = app_client(app);
    struct terminal_options terminal = choose_terminal(&app->settings, options);
    struct terminal_result result = terminal_run(&client, &terminal);
    if (result.ending == TERMINAL_UNUSABLE)
        cli_fail("%s", result.message);

    /* The last save has no screen on which to fail, so even a fault told before is told again. */
    app->store.last_told = 0;
    app_close(app);
    char *rest = app->store.notice;
    for (const char *line; result.ending != TERMINAL_HUNG_UP && (line = strsep(&rest, "\n"));)
        if (*line)
            cli_fail("%s", line);
    bool failed = app->failed && result.exit_status == EXIT_FINE;
    app_free(app);
    return failed ? EXIT_BAD_INPUT : result.exit_status;
}
