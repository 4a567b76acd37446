/* weasels list */
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "cli/subcommands/subcommand.h"
#include "lookup/shelf.h"
#include "packs/pack_name.h"
#include "packs/pack_visit.h"
#include "packs/unpacking.h"
#include "profile/catalogue.h"
#include "profile/level_summary.h"
#include "sim/level.h"

enum { NAME_WIDTH = 32 };

/* `pack_name`, if there is one, stands for the pack's path in the level's name. */
static void print_packed(const struct pack *pack, size_t index, const char *pack_name,
                         int name_width)
{
    char *by_path = pack_name_of(pack, index);
    char *name =
        must(pack_name ? path_format("%s%s", pack_name, strrchr(by_path, ':')) : strdup(by_path));
    free(by_path);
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

static int list_cc2_pack(const char *path, const char *name)
{
    struct problems problems = {0};
    struct pack *pack = pack_open(path, &problems);
    cli_report(&problems);
    if (!pack)
        return EXIT_BAD_INPUT;
    cli_say("%s", pack->title);
    for (size_t i = 0; i < pack->count; i++)
        print_packed(pack, i, name, (int)(strlen(name ? name : path) + strlen(":100 ")));
    pack_free(pack);
    return EXIT_FINE;
}

/* `visit` is NULL unless it is in a zip. */
static void print_level(const char *name, const char *path, const struct pack_visit *visit)
{
    struct problems problems = {0};
    struct level *level = catalogue_load(path, &problems);
    if (visit)
        unpacking_name_zip(&problems, visit->unpacked, visit->zip_path);
    if (level)
        cli_say("%-*s %s", NAME_WIDTH, name, level->title);
    else
        cli_say("%-*s (cannot be loaded: %s)", NAME_WIDTH, name, problems_first(&problems));
    level_free(level);
    problems_clear(&problems);
}

static void print_arranged(const struct pack_visit *visit)
{
    const struct pack_folder *pack = visit->pack;
    struct shelf shelf = shelf_read();
    const struct shelved_pack *shelved = shelf_find_folder(&shelf, pack->path);
    const char *prefix = visit->zip_path ? visit->zip_path : pack->path;
    cli_say("%s%s%s", pack->title, *pack->author ? ", by " : "", pack->author);
    if (*pack->description)
        cli_say("%s", pack->description);
    for (size_t i = 0; i < pack->count && !staging_is_interrupted(); i++) {
        const struct folder_level *level = &pack->levels[i];
        const char *chapter = pack_folder_heading_before(pack, i);
        if (chapter) {
            putchar('\n');
            cli_say("%s:", chapter);
        }
        char *path = must(pack_folder_file(pack, level->file));
        char *name = must(shelved ? path_format("%s/%s", shelved->name, level->name)
                                  : path_format("%s/%s", prefix, level->file));
        print_level(name, path, visit->zip_path ? visit : NULL);
        free(name);
        free(path);
    }
    shelf_free(&shelf);
}

static int list_arranged(const char *path)
{
    struct problems problems = {0};
    struct pack_visit visit = pack_visit_open(path, &problems);
    if (visit.pack)
        print_arranged(&visit);
    pack_visit_close(&visit, &problems);
    int status = problems.count > 0 ? EXIT_BAD_INPUT : EXIT_FINE;
    cli_report(&problems);
    return status;
}

static int list_pack(const char *given)
{
    char *path = must(catalogue_find(given));
    int status = pack_has_ini(path)
                     ? list_arranged(path)
                     : list_cc2_pack(path, strcmp(path, given) ? path_file_name(path) : NULL);
    free(path);
    return status;
}

static void print_installed_cc2(void)
{
    struct problems ignored = {0};
    struct shelf shelf = shelf_read();
    for (size_t i = 0; i < shelf.count; i++) {
        const struct shelved_pack *shelved = &shelf.items[i];
        struct pack *pack =
            shelved->origin == ORIGIN_INSTALLED ? pack_open(shelved->folder, &ignored) : NULL;
        for (size_t j = 0; pack && j < pack->count; j++)
            print_packed(pack, j, shelved->name, NAME_WIDTH);
        pack_free(pack);
    }
    shelf_free(&shelf);
    problems_clear(&ignored);
}

static int list_installed(void)
{
    struct path_list names = {0};
    bool listed = catalogue_list(&names);
    for (size_t i = 0; i < names.count; i++)
        print_level(names.items[i], names.items[i], NULL);
    path_list_free(&names);
    print_installed_cc2();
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
