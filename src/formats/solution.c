#include "formats/solution.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "formats/level_file.h"
#include "formats/level_saving.h"
#include "text/paths.h"

bool solution_exists(const struct level *level, const char *level_path)
{
    if (level->solution)
        return true;
    char *path = path_with_ending(level_path, ".replay");
    bool exists = path && access(path, F_OK) == 0;
    free(path);
    return exists;
}

static struct replay *copy_carried(const struct level *level, const char *level_path)
{
    struct replay *replay = calloc(1, sizeof *replay);
    if (!replay)
        return NULL;
    replay->path = strdup(level_path);
    replay->inputs = calloc(level->solution_count + 1, sizeof *replay->inputs);
    if (!replay->path || !replay->inputs) {
        replay_free(replay);
        return NULL;
    }
    replay->input_count = level->solution_count;
    memcpy(replay->inputs, level->solution, replay->input_count * sizeof *replay->inputs);
    return replay;
}

struct replay *solution_load(const struct level *level, const char *level_path,
                             struct problems *problems)
{
    if (level->solution) {
        struct replay *replay = copy_carried(level, level_path);
        if (!replay)
            problems_add(problems, level_path, 0, "out of memory");
        return replay;
    }
    char *path = path_with_ending(level_path, ".replay");
    if (!path) {
        problems_add(problems, level_path, 0, "out of memory");
        return NULL;
    }
    struct replay *replay = replay_load(path, level->world, problems);
    free(path);
    return replay;
}

struct replay *replay_or_solution_load(const char *path, const struct world *world,
                                       struct problems *problems)
{
    if (!own_form_named_by(path))
        return replay_load(path, world, problems);
    /* It may be a stranger's text under that name, and a real one names no file. */
    struct level *level = level_load_within(&(struct file_scope){.folder = ""}, path, problems);
    struct replay *replay = NULL;
    if (level && world && level->world != world)
        problems_add(problems, path, 0, "it is a %s level, but a replay of a %s is needed",
                     level->world->name, world->name);
    else if (level && !level->solution)
        problems_add(problems, path, 0, "this level carries no replay");
    else if (level)
        replay = solution_load(level, path, problems);
    if (replay)
        replay->level_name = strdup(path_file_name(path));
    level_free(level);
    return replay;
}
