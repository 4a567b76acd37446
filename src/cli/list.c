/* weasels list */
#include <stdlib.h>

#include "base/must.h"
#include "cli/cli.h"
#include "formats/level_file.h"
#include "profile/catalogue.h"

int command_list(const struct options *options)
{
    (void)options;
    struct path_list names = {0};
    bool listed = catalogue_list(&names);
    for (size_t i = 0; i < names.count; i++) {
        struct problems problems = {0};
        char *path = must(catalogue_find(names.items[i]));
        struct level *level = level_load(path, &problems);
        if (level)
            cli_say("%-32s %s", names.items[i], level->title);
        else
            cli_say("%-32s (cannot be loaded: %s)", names.items[i], problems_first(&problems));
        level_free(level);
        problems_clear(&problems);
        free(path);
    }
    path_list_free(&names);
    return listed ? EXIT_FINE : cli_fail("the installed levels are not in %s", LEVELS_DIR);
}
