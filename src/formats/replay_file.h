/* Replays: the inputs of a run, and what shows whether they still give that run. */
#ifndef WEASELS_FORMATS_REPLAY_FILE_H
#define WEASELS_FORMATS_REPLAY_FILE_H

#include <stdio.h>

#include "sim/sim.h"
#include "text/document.h"

/* Room for MOST_INPUTS long lines, each with a comment. */
enum { REPLAY_MIB = 128 };

struct checkpoint {
    frame_count frame;
    uint64_t digest; /* from sim_checkpoint */
    int32_t line;
};

struct replay {
    char *path;
    char *level_name;                      /* or NULL; a path, if the level is beside the replay */
    uint64_t level_digest, sources_digest; /* or 0 */
    int32_t digest_line, sources_line;
    frame_count end; /* where the recording stopped, or 0 */
    bool is_helped;  /* by the solution or the solver, so that an arcade does not rank it */
    struct input *inputs;
    size_t input_count;
    struct checkpoint *checkpoints; /* in order of time */
    size_t checkpoint_count;
};

/* NULL if there is any problem. With a NULL world, the commands of every world are known. */
struct replay *replay_load(const char *path, const struct world *world, struct problems *problems);
struct replay *replay_parse(const char *path, const char *bytes, size_t size,
                            const struct world *world, struct problems *problems);
void replay_free(struct replay *replay);

/* None for a NULL replay. */
struct input_span replay_inputs(const struct replay *replay);

#endif
