/* weasels play */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/must.h"
#include "cli/front.h"
#include "formats/replay_audit.h"
#include "text/paths.h"
#include "ui/play/debugging.h"
#include "ui/play/launch.h"

static bool is_same_file(const struct stat *status, const char *path)
{
    struct stat other;
    return stat(path, &other) == 0 && other.st_dev == status->st_dev &&
           other.st_ino == status->st_ino;
}

/* Better to hear it now than after the run. NULL if nothing is in the way. */
static const char *why_not_record(const char *path, const char *level_path)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        if (is_same_file(&status, level_path))
            return "that is the level's own file";
        if (S_ISDIR(status.st_mode))
            return strerror(EISDIR);
        return access(path, W_OK) == 0 ? NULL : strerror(errno);
    }
    char *folder = must(path_beside(path, "."));
    const char *cause = access(folder, W_OK) == 0 ? NULL : strerror(errno);
    free(folder);
    return cause;
}

static void warn_if_astray(struct app *app, const struct setup *setup)
{
    struct problems warnings = {0};
    if (setup->replay)
        replay_audit(setup->replay, setup->level, LAST_FRAME, &warnings);
    for (size_t i = 0; i < warnings.kept; i++)
        store_tell(&app->store, "%s", warnings.messages[i]);
    problems_clear(&warnings);
}

static int play_setup(const struct options *options, struct setup *setup, bool debugging)
{
    const char *cause = options->record ? why_not_record(options->record, setup->path) : NULL;
    if (cause)
        return cli_fail("cannot record to %s: %s", options->record, cause);
    struct app *app = front_start(options);
    warn_if_astray(app, setup);
    char *name = level_name_of(setup->path);
    struct play *play = play_open(app, &(struct play_request){setup->level, name, setup->replay,
                                                              .record_path = options->record,
                                                              .watch = options->watch});
    setup->level = NULL;
    free(name);
    if (debugging)
        debugging_open(play);
    return front_run(app, options);
}

int front_play(const struct options *options, bool debugging)
{
    struct setup setup;
    int status = EXIT_BAD_INPUT;
    if (setup_open(&setup, options->arguments[0], options->replay, 0))
        status = play_setup(options, &setup, debugging);
    setup_close(&setup);
    return status;
}

int command_play(const struct options *options)
{
    return front_play(options, false);
}
