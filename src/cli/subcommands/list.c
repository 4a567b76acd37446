/* weasels list */
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "cli/subcommands/subcommand.h"
#include "packs/pack_name.h"
#include "profile/catalogue.h"
#include "profile/level_summary.h"
#include "sim/level.h"

static void print_packed(const struct pack *pack, size_t index, int name_width)
{
    char *name = pack_name_of(pack, index);
    struct level_summary level = level_summary_in_pack(pack, index);
    if (pack->levels[index].presence == PACK_MISSING)
        cli_say("%-*s %s (missing)", name_width, name, level.title);
    else if (level.fault)
        cli_say("%-*s %s (cannot be loaded: %s)", name_width, name, level.title, level.fault);
    else
        cli_say("%-*s %s%s%s", name_width, name, level.title, level.author ? ", by " : "",
                level.author ? level.author : "");
    level_summary_free(&level);
    free(name);
}

static int list_pack(const char *path)
{
    struct problems problems = {0};
    struct pack *pack = pack_open(path, &problems);
    cli_report(&problems);
    if (!pack)
        return EXIT_BAD_INPUT;
    cli_say("%s", pack->title);
    for (size_t i = 0; i < pack->count; i++)
        print_packed(pack, i, (int)(strlen(path) + strlen(":100 ")));
    pack_free(pack);
    return EXIT_FINE;
}

static int list_installed(void)
{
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
    if (listed)
        return EXIT_FINE;
    char *folder = must(catalogue_folder());
    int status = cli_fail("the installed levels are not in %s", folder);
    free(folder);
    return status;
}

static int run_list(const struct options *options)
{
    return options->argument_count > 0 ? list_pack(options->arguments[0]) : list_installed();
}

const struct subcommand list_subcommand = {
    .name = "list",
    .arguments = "[PACK]",
    .summary = "list the installed levels, or a pack's",
    .most_arguments = 1,
    .run = run_list,
};
