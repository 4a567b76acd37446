#include "profile/catalogue.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
    char *program = realpath("/proc/self/exe", NULL);
    char *found = NULL;
    for (size_t i = 0; program && !found && i < sizeof nearby / sizeof *nearby; i++) {
        char *folder = path_beside(program, nearby[i]);
        found = is_folder(folder) ? realpath(folder, NULL) : NULL;
        free(folder);
    }
    free(program);
    return found ? found : strdup(LEVELS_DIR);
}

char *catalogue_player_folder(void)
{
    const char *data = getenv("XDG_DATA_HOME");
    if (data && data[0] == '/')
        return path_format("%s/weasels", data);
    const char *home = getenv("HOME");
    return home && home[0] ? path_format("%s/.local/share/weasels", home) : NULL;
}

static char *own_folder(void)
{
    char *player = catalogue_player_folder();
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
    char *path = folder
                     ? path_format("%s/%s%s", folder, name + (own ? strlen(own_prefix) : 0), ending)
                     : NULL;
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
