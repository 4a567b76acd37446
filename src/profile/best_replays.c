#include "profile/best_replays.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/must.h"
#include "text/paths.h"

static const char ending[] = ".replay";

char *best_replay_path(const struct store *store, const char *level_name)
{
    /* The ending is longer than a level's, so the longest names do not fit. */
    bool fits = strlen(path_file_name(level_name)) + strlen(ending) <= NAME_MAX;
    char *within = must(
        fits ? path_format("best/%s%s", level_name, ending)
             : path_format("best/%016" PRIx64 "%s", hash_text(HASH_START, level_name), ending));
    char *path = store_path(store, STORE_DATA, within);
    free(within);
    return path;
}

static bool blurs_to(const char *name, const char *blurred)
{
    char *copy = must(strdup(name));
    text_disarm(copy);
    for (char *at = copy; *at; at++)
        if (*at == ';' || (*at == ' ' && !at[1]))
            *at = '?';
    bool same = strcmp(copy, blurred) == 0;
    free(copy);
    return same;
}

static bool has_replay(const struct store *store, const char *level_name)
{
    char *path = best_replay_path(store, level_name);
    bool has = path && access(path, F_OK) == 0;
    free(path);
    return has;
}

void best_replay_recover_name(const struct store *store, char **level_name)
{
    if (!strpbrk(*level_name, "? ") || has_replay(store, *level_name))
        return;
    struct path_list paths = {0};
    char *folder = store_path(store, STORE_DATA, "best/");
    if (folder)
        path_list_gather(&paths, folder, ending);
    for (size_t i = 0; folder && i < paths.count; i++) {
        char *name = paths.items[i] + strlen(folder);
        name[strlen(name) - strlen(ending)] = '\0';
        if (blurs_to(name, *level_name)) {
            free(*level_name);
            *level_name = must(strdup(name));
            break;
        }
    }
    path_list_free(&paths);
    free(folder);
}
