#include "debug/engine/loaded_run.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/must.h"
#include "formats/level_file.h"
#include "formats/recording.h"
#include "formats/replay_audit.h"
#include "profile/catalogue.h"

/* Checkpoints past the first hour go unchecked, so that loading stays quick. */
enum { AUDITED_FRAMES = 90000 * FRAMES_PER_TIC };

char *path_near(const char *neighbour, const char *name)
{
    char *path = neighbour ? must(path_beside(neighbour, name)) : NULL;
    if (path && access(path, F_OK) == 0)
        return path;
    free(path);
    return must(strdup(name));
}

static struct timeline *start_timeline(const struct level *level, const char *replay_path,
                                       struct problems *problems)
{
    struct replay *replay = replay_path ? replay_load(replay_path, level->world, problems) : NULL;
    if (replay_path && !replay)
        return NULL;
    if (replay)
        replay_audit(replay, level, AUDITED_FRAMES, problems);
    struct timeline *timeline = must(timeline_new(level, replay_inputs(replay), HISTORY_BUDGET));
    replay_free(replay);
    return timeline;
}

bool loaded_run_open(struct loaded_run *run, const char *level, const char *replay,
                     const char *neighbour, struct problems *problems)
{
    char *given = path_near(neighbour, level);
    char *absolute = realpath(given, NULL);
    *run = (struct loaded_run){.level_path = must(catalogue_find(given)),
                               .level_name = absolute ? absolute : must(strdup(given))};
    free(given);
    run->level = level_load(run->level_path, problems);
    char *replay_path = replay ? path_near(neighbour, replay) : NULL;
    if (run->level)
        run->timeline = start_timeline(run->level, replay_path, problems);
    free(replay_path);
    if (!run->timeline)
        loaded_run_close(run);
    return run->timeline != NULL;
}

void loaded_run_close(struct loaded_run *run)
{
    timeline_free(run->timeline);
    level_free(run->level);
    free(run->level_path);
    free(run->level_name);
    *run = (struct loaded_run){0};
}
