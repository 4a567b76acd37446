/* Writes runs as replays. */
#ifndef WEASELS_FORMATS_RECORDING_H
#define WEASELS_FORMATS_RECORDING_H

#include "formats/replay_file.h"

enum { CHECKPOINT_INTERVAL = 250 * FRAMES_PER_TIC };

struct recording {
    const struct sim *sim;  /* the run's level, inputs and present frame */
    const char *level_name; /* or NULL */
    bool quick;             /* checkpoint only the present, which spares running the level again */
    bool is_helped;
};

/* Atomically. On false, errno says why and the old file is untouched. */
bool recording_save(const struct recording *recording, const char *path);

/* The text of a replay that has only inputs, and so holds for any edition of a level that they win.
 * To be freed. NULL if memory runs out. */
char *recording_of_inputs(struct input_span inputs);

/* Checkpoints in order of time. */
struct checkpoint_span {
    const struct checkpoint *items;
    size_t count;
};

/* The same, for a caller that has run the level again itself, and taken these on the way. They go
 * before the present's own, so the recording must be `quick`. */
bool recording_save_with(const struct recording *recording, struct checkpoint_span earlier,
                         const char *path);

#endif
