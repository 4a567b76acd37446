/* weasels, with no command. */
#include "ui/menus/title.h"
#include "cli/common/interactive.h"
#include "cli/subcommands/subcommand.h"

static int run_title(const struct options *options)
{
    struct app *app = interactive_start(options);
    title_open(app);
    return interactive_run(app, options);
}

const struct subcommand title_subcommand = {
    .name = "",
    .arguments = "",
    .summary = "the title screen",
    .options = TERMINAL_OPTIONS,
    .run = run_title,
};
