/* weasels install and weasels uninstall */
#include "cli/common/installing.h"
#include "cli/subcommands/subcommand.h"

static int run_install(const struct options *options)
{
    return packs_install(options->arguments[0], options->name, FOR_PLAYER);
}

static int run_uninstall(const struct options *options)
{
    return packs_uninstall(options->arguments[0], FOR_PLAYER);
}

const struct subcommand install_subcommand = {
    .name = "install",
    .arguments = "FILE.zip",
    .summary = "add a pack to the game, or update it",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .options = OPTION_BIT(NAME),
    .run = run_install,
};

const struct subcommand uninstall_subcommand = {
    .name = "uninstall",
    .arguments = "NAME",
    .summary = "remove a pack, and keep your progress in it",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .run = run_uninstall,
};
