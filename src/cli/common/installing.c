#include "cli/common/installing.h"

#include <signal.h>

#include "cli/common/report.h"
#include "packs/install.h"
#include "text/paths.h"

int packs_install(const char *path, const char *name, enum pack_audience audience)
{
    if (path_is_folder(path))
        return cli_fail("%s is a folder: play it as it is, or make a zip of it with 'weasels pack'",
                        path);
    /* Past a limit on file size, it should fail as on a full disk, and so clear up. */
    signal(SIGXFSZ, SIG_IGN);
    struct problems problems = {0};
    struct installed_pack pack = {0};
    enum install_result result = pack_install(path, name, &pack, &problems);
    cli_report(&problems);
    if (result == INSTALL_REFUSED) {
        cli_fail("nothing was installed");
    } else {
        cli_say("%s %s: %s%s%s, with %zu level%s",
                result == INSTALL_ADDED ? "Installed" : "Updated", pack.name, pack.title,
                *pack.author ? ", by " : "", pack.author, pack.level_count,
                pack.level_count == 1 ? "" : "s");
        if (audience == FOR_PLAYER)
            cli_say("It is under Packs on the title screen, and 'weasels play %s' opens it.",
                    pack.name);
        else
            cli_say("Everybody finds it under Packs on the title screen.");
    }
    installed_pack_free(&pack);
    return result == INSTALL_REFUSED ? EXIT_BAD_INPUT : EXIT_FINE;
}

int packs_uninstall(const char *name, enum pack_audience audience)
{
    struct problems problems = {0};
    struct installed_pack pack = {0};
    bool removed = pack_uninstall(name, &pack, &problems);
    cli_report(&problems);
    if (removed)
        cli_say("Removed %s: %s. %s progress in it is kept.", pack.name, pack.title,
                audience == FOR_PLAYER ? "Your" : "Everybody's");
    installed_pack_free(&pack);
    return removed ? EXIT_FINE : EXIT_BAD_INPUT;
}
