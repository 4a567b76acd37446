/* Tells when a replay no longer gives the run that was recorded. */
#ifndef WEASELS_FORMATS_REPLAY_AUDIT_H
#define WEASELS_FORMATS_REPLAY_AUDIT_H

#include "formats/replay_file.h"

/* Whether the level, or a scene or variants file of its, is known to have changed since. */
bool replay_level_has_changed(const struct replay *replay, const struct level *level);

/* Adds a warning if the level has changed, and one for the first checkpoint up to frame `last`
 * that disagrees. Says whether all agreed. The replay can be played either way. */
bool replay_audit(const struct replay *replay, const struct level *level, frame_count last,
                  struct problems *warnings);

/* The same for one checkpoint, given a run that has reached it or has ended. */
bool replay_audit_checkpoint(const struct replay *replay, size_t index, const struct sim *sim,
                             struct problems *warnings);

#endif
