#include "debug/engine/loaded_run.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "profile/catalogue.h"

char *path_near(const char *neighbour, const char *name)
{
    char *path = neighbour ? must(path_beside(neighbour, name)) : NULL;
    char *absolute = path ? catalogue_absolute(path) : NULL;
    bool is_there = absolute != NULL;
    free(absolute);
    if (is_there)
        return path;
    free(path);
    return must(strdup(name));
}

bool loaded_run_open(struct loaded_run *run, const char *level, const char *replay,
                     const char *neighbour, struct problems *problems)
{
    char *given = path_near(neighbour, level);
    char *absolute = catalogue_absolute(given);
    *run = (struct loaded_run){.level_path = must(catalogue_find(given)),
                               .level_name = absolute ? absolute : must(strdup(given))};
    free(given);
    run->level = catalogue_load(run->level_path, problems);
    char *replay_path = replay ? path_near(neighbour, replay) : NULL;
    if (run->level && replay)
        run->replay = replay_load(replay_path, run->level->world, problems);
    if (run->level && (run->replay || !replay))
        run->timeline = must(timeline_new(run->level, replay_inputs(run->replay), HISTORY_BUDGET));
    free(replay_path);
    if (!run->timeline)
        loaded_run_close(run);
    return run->timeline != NULL;
}

void loaded_run_close(struct loaded_run *run)
{
    timeline_free(run->timeline);
    replay_free(run->replay);
    level_free(run->level);
    free(run->level_path);
    free(run->level_name);
    *run = (struct loaded_run){0};
}
