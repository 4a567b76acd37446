/* Where a player could ever stand, if every monster, block and hazard allowed it. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_REACH_H
#define WEASELS_WORLDS_CC2_FORMAT_REACH_H

#include "worlds/cc2/state/cc2_level.h"

/* It errs only on the side of too much. */
struct cc2_reach {
    bool has_exit;
    int32_t chips; /* of any kind */
};

/* False if memory runs out. */
bool cc2_find_reach(const struct cc2_level *level, bool through_sockets, struct cc2_reach *reach);

#endif
