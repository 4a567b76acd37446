#include "cli/common/interactive.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/must.h"
#include "base/table.h"
#include "cli/common/report.h"
#include "cli/common/setup.h"
#include "formats/level_saving.h"
#include "formats/replay_audit.h"
#include "profile/catalogue.h"
#include "term/size_guard.h"
#include "ui/modes.h"
#include "ui/play/screen/debugging.h"
#include "ui/play/screen/play_screen.h"

struct app *interactive_start(const struct options *options)
{
    /* Past a limit on file size, a save should fail as on a full disk, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    struct app *app = app_new(play_modes);
    app->kiosk = options->kiosk;
    app->zoom = options->zoom;
    return app;
}

TABLE_BEGIN(backends);
static const enum terminal_backend backends[] = {
    [ROW(CHOOSE_AUTO)] = BACKEND_AUTO,
    [ROW(CHOOSE_CURSES)] = BACKEND_CURSES,
    [ROW(CHOOSE_TICKIT)] = BACKEND_TICKIT,
};
TABLE_END(backends, BACKEND_CHOICE_COUNT);

static struct terminal_options choose_terminal(const struct settings *settings,
                                               const struct options *options)
{
    enum backend_choice backend = options->backend;
    if (backend == CHOOSE_AUTO)
        backend = (enum backend_choice)settings->values[SETTING_BACKEND];
    return (struct terminal_options){
        .backend = backends[backend],
        .colours = (enum colour_depth)settings->values[SETTING_COLOURS],
        .ascii = options->ascii || settings->values[SETTING_ASCII],
        .no_suspend = options->kiosk,
    };
}

static void print_notices(struct notices *notices)
{
    char *rest = notices->text;
    for (const char *line; (line = strsep(&rest, "\n"));)
        if (*line)
            cli_fail("%s", line);
}

struct terminal_result interactive_run_through(struct app *app, const struct client *client,
                                               const struct options *options)
{
    struct terminal_options terminal = choose_terminal(&app->settings, options);
    struct terminal_result result = terminal_run(client, &terminal);
    if (result.ending == TERMINAL_UNUSABLE)
        cli_fail("%s", result.message);

    /* The last save has no screen on which to fail, so even a fault told before is told again. */
    notices_allow_repeat(&app->notices);
    app_close(app);
    if (result.ending != TERMINAL_HUNG_UP)
        print_notices(&app->notices);
    if (app->failed && result.exit_status == EXIT_FINE)
        result.exit_status = EXIT_BAD_INPUT;
    app_free(app);
    return result;
}

int interactive_run(struct app *app, const struct options *options)
{
    struct size_guard guard;
    struct client bare = app_client(app), guarded = size_guard_wrap(&guard, &bare);
    return interactive_run_through(app, &guarded, options).exit_status;
}

/* Better to hear it now than after the run. NULL if nothing is in the way. */
static const char *why_not_record(const char *path, const char *level_path)
{
    if (path_is_same_file(path, level_path))
        return "that is the level's own file";
    if (own_form_named_by(path) || catalogue_file_holds_levels(path))
        return "that names a level or a pack; a replay's name ends in .replay";
    if (path_is_folder(path))
        return strerror(EISDIR);
    if (access(path, F_OK) == 0)
        return access(path, W_OK) == 0 ? NULL : strerror(errno);
    char *folder = must(path_beside(path, "."));
    const char *cause = access(folder, W_OK) == 0 ? NULL : strerror(errno);
    free(folder);
    return cause;
}

static void tell_replay_warnings(struct app *app, const struct setup *setup)
{
    struct problems warnings = {0};
    if (setup->replay)
        replay_audit(setup->replay, setup->level, LAST_FRAME, &warnings);
    for (size_t i = 0; i < warnings.kept; i++)
        notices_add(&app->notices, "%s", warnings.messages[i]);
    problems_clear(&warnings);
}

static int play_setup(const struct options *options, struct setup *setup, enum beginning beginning)
{
    char *file = catalogue_file_of(setup->path);
    const char *cause = options->record ? why_not_record(options->record, file) : NULL;
    free(file);
    if (cause)
        return cli_fail("cannot record to %s: %s", options->record, cause);
    struct app *app = interactive_start(options);
    tell_replay_warnings(app, setup);
    char *name = catalogue_name_of(setup->path);
    struct play_request request = {.level = setup->level,
                                   .name = name,
                                   .replay = setup->replay,
                                   .record_path = options->record,
                                   .watch = options->watch};
    struct play *play = play_open(app, &request);
    setup->level = NULL;
    free(name);
    if (beginning == BEGIN_DEBUGGING)
        debugging_open(play);
    return interactive_run(app, options);
}

int interactive_play(const struct options *options, enum beginning beginning)
{
    struct setup setup;
    int status = EXIT_BAD_INPUT;
    if (setup_open_as_told(&setup, options, 0))
        status = play_setup(options, &setup, beginning);
    setup_close(&setup);
    return status;
}
