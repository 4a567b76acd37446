/* How the levels of a world that has a form of its own are written, in that form or as text. */
#ifndef WEASELS_WORLDS_COMMON_LEVEL_WRITER_H
#define WEASELS_WORLDS_COMMON_LEVEL_WRITER_H

#include <stdio.h>

#include "sim/sim.h"
#include "text/problems.h"

/* A run that is played again, to be put in the terms of the world's own form. It is the first
 * member of the world's own take. */
struct take {
    struct sim *sim;
};

struct level_writer {
    /* False if memory runs out. */
    bool (*write_text)(FILE *stream, const struct level *level);

    /* The run lasts at least until `end`. The inputs are borrowed. NULL if memory runs out. */
    struct take *(*start_take)(const struct level *level, struct input_span inputs,
                               frame_count end);
    /* Plays at most so many more frames, and says whether the take is now whole. */
    bool (*advance_take)(struct take *take, frame_count frames);
    void (*free_take)(struct take *take);

    /* The solution is a whole take; with NULL it is the one that the level carries, if any. What
     * the form cannot hold is a warning, or else a problem and false. `path` is for those. */
    bool (*write_own_form)(FILE *stream, const struct level *level, const struct take *solution,
                           const char *path, struct problems *problems);
};

#endif
