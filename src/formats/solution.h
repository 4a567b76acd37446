/* A level's winning replay: the one that its own file carries, or else the .replay beside it. */
#ifndef WEASELS_FORMATS_SOLUTION_H
#define WEASELS_FORMATS_SOLUTION_H

#include "formats/replay_file.h"

bool solution_exists(const struct level *level, const char *level_path);

/* NULL, and a problem, if there is none or it cannot be read. */
struct replay *solution_load(const struct level *level, const char *level_path,
                             struct problems *problems);

#endif
