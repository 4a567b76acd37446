/* weasels list */
#include "cli/subcommands/subcommand.h"
#include "profile/catalogue.h"
#include "sim/level.h"

static int run_list(const struct options *options)
{
    (void)options;
    struct path_list names = {0};
    bool listed = catalogue_list(&names);
    for (size_t i = 0; i < names.count; i++) {
        struct problems problems = {0};
        struct level *level = catalogue_load(names.items[i], &problems);
        if (level)
            cli_say("%-32s %s", names.items[i], level->title);
        else
            cli_say("%-32s (cannot be loaded: %s)", names.items[i], problems_first(&problems));
        level_free(level);
        problems_clear(&problems);
    }
    path_list_free(&names);
    return listed ? EXIT_FINE : cli_fail("the installed levels are not in %s", LEVELS_DIR);
}

const struct subcommand list_subcommand = {
    .name = "list",
    .arguments = "",
    .summary = "list the installed levels",
    .run = run_list,
};
