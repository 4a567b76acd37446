/* A run loaded from a level file and a replay. */
#ifndef WEASELS_DEBUG_ENGINE_LOADED_RUN_H
#define WEASELS_DEBUG_ENGINE_LOADED_RUN_H

#include "formats/replay_file.h"
#include "history/timeline.h"
#include "text/problems.h"

/* Checkpoints past the first hour go unchecked, so that loading stays quick. */
enum { AUDITED_FRAMES = 90000 * FRAMES_PER_TIC };

struct loaded_run {
    char *level_path;
    char *level_name; /* by which a replay saved anywhere can find it */
    struct level *level;
    struct replay *replay; /* or NULL */
    struct timeline *timeline;
};

/* `level` is a path or an installed name, and `replay` may be NULL. Relative paths are looked for
 * beside the file `neighbour` first, unless that is NULL. The replay is not audited. */
bool loaded_run_open(struct loaded_run *run, const char *level, const char *replay,
                     const char *neighbour, struct problems *problems);
/* With the level's solution as the replay. */
bool loaded_run_open_solution(struct loaded_run *run, const char *level, const char *neighbour,
                              struct problems *problems);
void loaded_run_close(struct loaded_run *run);

/* The file of that name beside `neighbour` if there is one, or else the name. To be freed. */
char *path_near(const char *neighbour, const char *name);

#endif
