/* Writes runs as replays, and tells when a replay no longer gives the run that was recorded. */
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

/* Adds a warning if the level has changed, and one for the first checkpoint up to frame `last`
 * that disagrees. Says whether all agreed. The replay can be played either way. */
bool replay_audit(const struct replay *replay, const struct level *level, frame_count last,
                  struct problems *warnings);

#endif
