#include "debug/engine/loaded_run.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "formats/solution.h"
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

static void load_level(struct loaded_run *run, const char *level, const char *neighbour,
                       struct problems *problems)
{
    char *given = path_near(neighbour, level);
    char *absolute = catalogue_absolute(given);
    *run = (struct loaded_run){.level_path = must(catalogue_find(given)),
                               .level_name = absolute ? absolute : must(strdup(given))};
    free(given);
    run->level = catalogue_load(run->level_path, problems);
}

static bool start_if_loaded(struct loaded_run *run, bool wants_replay)
{
    if (run->level && (run->replay || !wants_replay))
        run->timeline = must(timeline_new(run->level, replay_inputs(run->replay), HISTORY_BUDGET));
    else
        loaded_run_close(run);
    return run->timeline != NULL;
}

bool loaded_run_open(struct loaded_run *run, const char *level, const char *replay,
                     const char *neighbour, struct problems *problems)
{
    load_level(run, level, neighbour, problems);
    char *replay_path = replay ? path_near(neighbour, replay) : NULL;
    if (run->level && replay)
        run->replay = replay_or_solution_load(replay_path, run->level->world, problems);
    free(replay_path);
    edition_choose(&run->level, &run->level_path, run->replay);
    return start_if_loaded(run, replay != NULL);
}

bool loaded_run_open_solution(struct loaded_run *run, const char *level, const char *neighbour,
                              struct problems *problems)
{
    load_level(run, level, neighbour, problems);
    if (run->level)
        run->replay = catalogue_load_solution(run->level_path, run->level, problems);
    return start_if_loaded(run, true);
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
