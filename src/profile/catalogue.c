#include "profile/catalogue.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/must.h"
#include "formats/level_file.h"
#include "formats/solution.h"
#include "profile/folders.h"
#include "profile/program_path.h"

static const char own_prefix[] = "own/";
static const char ending[] = ".level";

static bool is_folder(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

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
        found = is_folder(folder) ? realpath(folder, NULL) : NULL;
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

/* Lists a folder's levels, and beside each its name. */
static bool gather(char *folder, const char *prefix, struct path_list *paths,
                   struct path_list *names)
{
    size_t first = paths->count;
    bool fine = is_folder(folder) && path_list_gather(paths, folder, ending);
    for (size_t i = first; fine && i < paths->count; i++) {
        const char *name = paths->items[i] + strlen(folder) + 1;
        int length = (int)(strlen(name) - strlen(ending));
        fine = path_list_add(names, path_format("%s%.*s", prefix, length, name));
    }
    free(folder);
    return fine;
}

static bool gather_all(struct path_list *paths, struct path_list *names)
{
    bool installed = gather(catalogue_folder(), "", paths, names);
    gather(own_folder(), own_prefix, paths, names);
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
    if (is_file(name_or_path))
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
    char *real = realpath(path, NULL);
    if (!real)
        return must(strdup(path));
    char *bare = must(path_with_ending(path_file_name(path), ""));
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

char *catalogue_name_after(const char *name)
{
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

struct level *catalogue_load(const char *name, struct problems *problems)
{
    char *path = must(catalogue_find(name));
    struct level *level = level_load(path, problems);
    free(path);
    return level;
}

bool catalogue_has_solution(const char *name, const struct level *level)
{
    char *path = must(catalogue_find(name));
    bool exists = solution_exists(level, path);
    free(path);
    return exists;
}

struct replay *catalogue_load_solution(const char *name, const struct level *level,
                                       struct problems *problems)
{
    char *path = must(catalogue_find(name));
    struct replay *solution = solution_load(level, path, problems);
    free(path);
    return solution;
}
