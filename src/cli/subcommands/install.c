/* weasels install and weasels uninstall */
#include "packs/install.h"

#include <signal.h>

#include "cli/subcommands/subcommand.h"
#include "text/paths.h"

static int run_install(const struct options *options)
{
    const char *path = options->arguments[0];
    if (path_is_folder(path))
        return cli_fail("%s is a folder: play it as it is, or make a zip of it with 'weasels pack'",
                        path);
    /* Past a limit on file size, it should fail as on a full disk, and so clear up. */
    signal(SIGXFSZ, SIG_IGN);
    struct problems problems = {0};
    struct installed_pack pack = {0};
    enum install_result result = pack_install(path, options->name, &pack, &problems);
    cli_report(&problems);
    if (result == INSTALL_REFUSED) {
        cli_fail("nothing was installed");
    } else {
        cli_say("%s %s: %s%s%s, with %zu level%s",
                result == INSTALL_ADDED ? "Installed" : "Updated", pack.name, pack.title,
                *pack.author ? ", by " : "", pack.author, pack.level_count,
                pack.level_count == 1 ? "" : "s");
        cli_say("It is under Packs on the title screen, and 'weasels play %s' opens it.",
                pack.name);
    }
    installed_pack_free(&pack);
    return result == INSTALL_REFUSED ? EXIT_BAD_INPUT : EXIT_FINE;
}

static int run_uninstall(const struct options *options)
{
    struct problems problems = {0};
    struct installed_pack pack = {0};
    bool removed = pack_uninstall(options->arguments[0], &pack, &problems);
    cli_report(&problems);
    if (removed)
        cli_say("Removed %s: %s. Your progress in it is kept.", pack.name, pack.title);
    installed_pack_free(&pack);
    return removed ? EXIT_FINE : EXIT_BAD_INPUT;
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
