/* Writes runs as replays. */
#ifndef WEASELS_FORMATS_RECORDING_H
#define WEASELS_FORMATS_RECORDING_H

#include "formats/replay_file.h"

struct recording {
    const struct sim *sim;  /* the run's level, inputs and present frame */
    const char *level_name; /* or NULL */
    bool quick;             /* checkpoint only the present, which spares running the level again */
};

/* Atomically. On false, errno says why and the old file is untouched. */
bool recording_save(const struct recording *recording, const char *path);

#endif
