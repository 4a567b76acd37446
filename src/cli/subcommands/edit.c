/* weasels edit */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "cli/common/interactive.h"
#include "cli/subcommands/subcommand.h"
#include "ui/edit/screen/editor_screen.h"

static int run_edit(const struct options *options)
{
    struct app *app = interactive_start(options);
    struct problems problems = {0};
    if (editor_open(app, options->arguments[0], options->kind, &problems))
        return interactive_run(app, options);
    cli_report(&problems);
    app_free(app);
    return EXIT_BAD_INPUT;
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
