/* A level's winning replay: the one that its own file carries, or else the .replay beside it. */
#ifndef WEASELS_FORMATS_SOLUTION_H
#define WEASELS_FORMATS_SOLUTION_H

#include "formats/replay_file.h"

/* How long after its last input a run may still win. */
enum { PATIENCE_TICS = 30000 };

bool solution_exists(const struct level *level, const char *level_path);

/* NULL, and a problem, if there is none or it cannot be read. */
struct replay *solution_load(const struct level *level, const char *level_path,
                             struct problems *problems);

/* As replay_load, but a level in its own form, a .c2m, stands for the replay that it carries. */
struct replay *replay_or_solution_load(const char *path, const struct world *world,
                                       struct problems *problems);

#endif
