/* weasels edit */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/must.h"
#include "cli/common/interactive.h"
#include "cli/subcommands/subcommand.h"
#include "lookup/folders.h"
#include "lookup/pack_form.h"
#include "lookup/shelf.h"
#include "packs/pack_name.h"
#include "profile/catalogue.h"
#include "ui/edit/screen/editor_screen.h"
#include "ui/edit/screen/starting.h"

/* Unless it is a path into a folder that happens to be called so. */
static bool is_own_name(const char *name)
{
    return catalogue_name_is_own(name) && !path_is_folder(OWN_NAME);
}

/* Where a level that is not there yet will go. */
static char *new_path(const char *name, bool is_kiosk)
{
    const char *ending = catalogue_path_is_for_levels(name) ? "" : ".level";
    char *own = is_own_name(name) ? own_levels_folder() : NULL;
    char *path = must(own ? path_format("%s%s%s", own, strchr(name, '/'), ending)
                          : path_format("%s%s", name, ending));
    char *within = own ? must(path_format("%s/", own)) : NULL;
    if (own)
        store_make_folders(is_kiosk ? within : path);
    free(within);
    free(own);
    return path;
}

/* NULL if nothing is in the way. */
static const char *why_not_edit(const char *path)
{
    if (pack_is_at(path))
        return "that is a folder or a pack; name one level in it";
    if (path_stamp(path) && !catalogue_path_is_for_levels(path))
        return "that is not a level; a scene is edited from the level that names it";
    char *folder = must(path_beside(path, "."));
    const char *cause = access(folder, X_OK) == 0 ? NULL : strerror(errno);
    if (cause && errno == ENOENT)
        cause = "there is no such folder";
    free(folder);
    return cause;
}

static int open_and_run(const struct options *options, const char *path)
{
    const char *cause = why_not_edit(path);
    if (cause)
        return cli_fail("cannot edit %s: %s", path, cause);
    struct app *app = interactive_start(options);
    struct problems problems = {0};
    if (editor_open(app, path, options->kind, &problems))
        return interactive_run(app, options);
    cli_report(&problems);
    app_free(app);
    return EXIT_BAD_INPUT;
}

/* A folder that is made for the level goes again if nothing is saved in it. */
static int edit_file(const struct options *options, const char *path)
{
    char *folder = must(strndup(path, (size_t)(path_file_name(path) - path)));
    bool is_made = !options->kiosk && mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) == 0;
    int status = open_and_run(options, path);
    if (is_made)
        rmdir(folder);
    free(folder);
    return status;
}

/* A level of the game's or of a pack, which is not the author's to change. */
static int edit_copy(const struct options *options, const char *name)
{
    struct problems problems = {0};
    level_free(catalogue_load(name, &problems));
    bool is_sound = problems.count == 0;
    cli_report(&problems);
    if (!is_sound)
        return EXIT_BAD_INPUT;
    struct app *app = interactive_start(options);
    edit_copy_of(app, name);
    return interactive_run(app, options);
}

static int run_edit(const struct options *options)
{
    const char *name = options->arguments[0];
    char *path = must(catalogue_find(name));
    bool is_named = strcmp(path, name) != 0 && !is_own_name(name) && !pack_is_at(path);
    if (!path_stamp(path) && !pack_name_is_one(path)) {
        free(path);
        path = new_path(name, options->kiosk);
    }
    int status =
        is_named || pack_name_is_one(path) ? edit_copy(options, name) : edit_file(options, path);
    free(path);
    return status;
}

const struct subcommand edit_subcommand = {
    .name = "edit",
    .arguments = "FILE",
    .summary = "make or change a level, which plays as you edit",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .options = TERMINAL_OPTIONS | OPTION_BIT(KIND),
    .run = run_edit,
};
