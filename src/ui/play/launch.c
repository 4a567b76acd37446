#include "ui/play/launch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/must.h"
#include "formats/level_file.h"
#include "profile/catalogue.h"

static bool is_file_of(const char *name, const char *real_path)
{
    char *path = must(catalogue_find(name));
    char *real = realpath(path, NULL);
    bool same = real && strcmp(real, real_path) == 0;
    free(real);
    free(path);
    return same;
}

char *level_name_of(const char *path)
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

char *level_name_after(const char *name)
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

char *level_solution_path(const char *name)
{
    char *level_path = must(catalogue_find(name));
    char *path = must(path_with_ending(level_path, ".replay"));
    free(level_path);
    if (access(path, F_OK) == 0)
        return path;
    free(path);
    return NULL;
}

struct level *level_load_named(const char *name, struct problems *problems)
{
    char *path = must(catalogue_find(name));
    struct level *level = level_load(path, problems);
    free(path);
    return level;
}

struct play *launch(struct app *app, const char *name, const char *replay_path,
                    enum play_start start)
{
    struct problems problems = {0};
    struct level *level = level_load_named(name, &problems);
    struct replay *replay =
        level && replay_path ? replay_load(replay_path, level->world, &problems) : NULL;
    struct play *play = NULL;
    if (problems.count == 0) {
        play = play_open(app, &(struct play_request){level, name, replay, .start = start});
        if (replay && replay->level_digest && replay->level_digest != level->digest)
            play_say(play, TONE_BAD, "The level has changed since this run was saved.");
    } else {
        store_tell(&app->store, "%s", problems_first(&problems));
        level_free(level);
    }
    replay_free(replay);
    problems_clear(&problems);
    return play;
}
