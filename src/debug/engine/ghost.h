/* The previous branch, run beside the current one so that both can be seen. */
#ifndef WEASELS_DEBUG_ENGINE_GHOST_H
#define WEASELS_DEBUG_ENGINE_GHOST_H

#include "debug/engine/branches.h"

/* Start it zeroed. */
struct ghost {
    bool is_shown;
    struct timeline *timeline; /* NULL until it is needed */
};

void ghost_close(struct ghost *ghost);

/* Takes it one slice nearer to that frame of the previous branch. Gives its simulation once it is
 * there, or where that run ended. Otherwise, and if there is none to show, gives NULL. */
const struct sim *ghost_approach(struct ghost *ghost, const struct branches *branches,
                                 const struct timeline *current, frame_count frame);

static inline bool ghost_is_wanted(const struct ghost *ghost, const struct branches *branches)
{
    return ghost->is_shown && branches->previous;
}

#endif
