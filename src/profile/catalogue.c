#include "profile/catalogue.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/must.h"
#include "formats/level_file.h"
#include "formats/solution.h"
#include "packs/pack_name.h"
#include "profile/folders.h"
#include "profile/program_path.h"

static const char own_prefix[] = "own/";
static const char ending[] = ".level";

/* It stays in a name, since `weasels convert` leaves files that differ only in their endings. */
static const char cc2_ending[] = ".c2m";

static bool is_file(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

char *catalogue_folder(void)
{
    /* A build tree; then an installation, wherever it has been moved to. */
    static const char *const nearby[] = {"uninstalled-levels", "../share/weasels/levels"};
    char *program = program_path();
    char *found = NULL;
    for (size_t i = 0; program && !found && i < COUNT_OF(nearby); i++) {
        char *folder = path_beside(program, nearby[i]);
        found = path_is_folder(folder) ? realpath(folder, NULL) : NULL;
        free(folder);
    }
    free(program);
    return found ? found : strdup(LEVELS_DIR);
}

static char *own_folder(void)
{
    char *player = player_data_folder();
    char *folder = player ? path_format("%s/levels", player) : NULL;
    free(player);
    return folder;
}

/* Lists a folder's levels that have the ending `kind`, and beside each its name. */
static bool gather(char *folder, const char *prefix, const char *kind, struct path_list *paths,
                   struct path_list *names)
{
    size_t first = paths->count;
    bool fine = path_is_folder(folder) && path_list_gather(paths, folder, kind);
    for (size_t i = first; fine && i < paths->count; i++) {
        const char *name = paths->items[i] + strlen(folder) + 1;
        int length = (int)(strlen(name) - strlen(text_ends_with(name, ending) ? ending : ""));
        fine = path_list_add(names, path_format("%s%.*s", prefix, length, name));
    }
    free(folder);
    return fine;
}

static bool gather_all(struct path_list *paths, struct path_list *names)
{
    bool installed = gather(catalogue_folder(), "", ending, paths, names);
    gather(own_folder(), own_prefix, ending, paths, names);
    gather(own_folder(), own_prefix, cc2_ending, paths, names);
    return installed;
}

bool catalogue_list(struct path_list *names)
{
    struct path_list paths = {0};
    bool listed = gather_all(&paths, names);
    path_list_free(&paths);
    return listed;
}

static char *file_named(const char *name)
{
    bool own = strncmp(name, own_prefix, strlen(own_prefix)) == 0;
    char *folder = own ? own_folder() : catalogue_folder();
    const char *within = own ? name + strlen(own_prefix) : name;
    char *path = folder ? path_format("%s/%s%s", folder, within, ending) : NULL;
    if (own && path && text_ends_with(name, cc2_ending) && !is_file(path))
        path[strlen(path) - strlen(ending)] = '\0';
    free(folder);
    return path;
}

/* Names ignore letter case, which takes a look at every one. */
static char *search(const char *name)
{
    struct path_list paths = {0};
    struct path_list names = {0};
    gather_all(&paths, &names);
    char *found = NULL;
    for (size_t i = 0; !found && i < names.count; i++)
        if (text_same(names.items[i], name))
            found = strdup(paths.items[i]);
    path_list_free(&paths);
    path_list_free(&names);
    return found;
}

char *catalogue_find(const char *name_or_path)
{
    if (is_file(name_or_path) || pack_name_is_one(name_or_path))
        return strdup(name_or_path);
    char *name = text_ends_with(name_or_path, ending) ? path_with_ending(name_or_path, "")
                                                      : strdup(name_or_path);
    char *path = name ? file_named(name) : NULL;
    if (name && !is_file(path)) {
        free(path);
        path = search(name);
    }
    free(name);
    return path ? path : strdup(name_or_path);
}

char *catalogue_file_of(const char *name)
{
    size_t index;
    struct pack *pack = pack_name_open(name, &index, NULL);
    if (!pack)
        return must(catalogue_find(name));
    char *path = pack->files.zip ? must(strdup(pack->path)) : pack_level_place(pack, index);
    pack_free(pack);
    return path;
}

bool catalogue_file_holds_levels(const char *path)
{
    return is_file(path) &&
           (text_ends_with(path, ending) || text_ends_with(path, cc2_ending) || pack_is_at(path));
}

char *catalogue_absolute(const char *path)
{
    char *real = realpath(path, NULL);
    return real ? real : pack_name_absolute(path);
}

static bool is_file_of(const char *name, const char *real_path)
{
    char *path = must(catalogue_find(name));
    char *real = realpath(path, NULL);
    bool same = real && strcmp(real, real_path) == 0;
    free(real);
    free(path);
    return same;
}

char *catalogue_name_of(const char *path)
{
    char *real = catalogue_absolute(path);
    if (!real)
        return must(strdup(path));
    const char *file = path_file_name(path);
    char *bare = must(text_ends_with(file, cc2_ending) ? strdup(file) : path_with_ending(file, ""));
    struct path_list names = {0};
    catalogue_list(&names);
    const char *found = real;
    for (size_t i = 0; i < names.count; i++)
        if (strcmp(path_file_name(names.items[i]), bare) == 0 && is_file_of(names.items[i], real))
            found = names.items[i];
    char *name = must(strdup(found));
    path_list_free(&names);
    free(bare);
    free(real);
    return name;
}

bool catalogue_name_is_listed(const char *name)
{
    return name[0] != '/' || pack_name_is_one(name);
}

char *catalogue_lasting_name(const char *name)
{
    size_t index;
    struct pack *pack = pack_name_open(name, &index, NULL);
    char *lasting = pack ? pack_lasting_name(pack, index) : must(strdup(name));
    pack_free(pack);
    return lasting;
}

int32_t catalogue_number_of(const char *name)
{
    size_t index;
    struct pack *pack = pack_name_open(name, &index, NULL);
    int32_t number = pack ? pack->levels[index].number : -1;
    pack_free(pack);
    return number;
}

static char *name_after_in_pack(const char *name)
{
    size_t index;
    struct pack *pack = pack_name_open(name, &index, NULL);
    if (!pack)
        return NULL;
    index = pack_next_playable(pack, index);
    char *next = index < pack->count ? pack_name_of(pack, index) : NULL;
    pack_free(pack);
    return next;
}

char *catalogue_name_after(const char *name)
{
    if (pack_name_is_one(name))
        return name_after_in_pack(name);
    struct path_list names = {0};
    char *next = NULL;
    catalogue_list(&names);
    for (size_t i = 1; i < names.count && !next; i++)
        if (strcmp(names.items[i - 1], name) == 0 &&
            strncmp(names.items[i], name, strcspn(name, "/") + 1) == 0)
            next = must(strdup(names.items[i]));
    path_list_free(&names);
    return next;
}

static struct level *load_from_pack(const char *name, struct problems *problems)
{
    size_t index;
    struct pack *pack = pack_name_open(name, &index, problems);
    struct level *level = pack ? pack_load_level(pack, index, problems) : NULL;
    pack_free(pack);
    return level;
}

static void refuse_whole_pack(const char *path, struct problems *problems)
{
    struct pack *pack = pack_open(path, problems);
    if (!pack)
        return;
    char *first = pack_name_of(pack, 0);
    problems_add(problems, path, 0,
                 "this is a pack: name one of its levels, such as %s; 'weasels list %s' shows them",
                 first, path);
    free(first);
    pack_free(pack);
}

struct level *catalogue_load(const char *name, struct problems *problems)
{
    char *path = must(catalogue_find(name));
    struct level *level = NULL;
    if (pack_name_is_one(path))
        level = load_from_pack(path, problems);
    else if (pack_is_at(path))
        refuse_whole_pack(path, problems);
    else
        level = level_load(path, problems);
    free(path);
    return level;
}

bool catalogue_has_solution(const char *name, const struct level *level)
{
    char *path = must(catalogue_find(name));
    bool exists = pack_name_is_one(path) ? level->solution != NULL : solution_exists(level, path);
    free(path);
    return exists;
}

struct replay *catalogue_load_solution(const char *name, const struct level *level,
                                       struct problems *problems)
{
    if (!catalogue_has_solution(name, level)) {
        problems_add(problems, name, 0, "the level has no replay of its own");
        return NULL;
    }
    char *path = must(catalogue_find(name));
    struct replay *solution = solution_load(level, path, problems);
    free(path);
    return solution;
}
