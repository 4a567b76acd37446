/* What a teleport pass has learnt so far, so that many waiting movers need not each try every
 * teleport. None of it is state: each pass begins afresh. */
#ifndef WEASELS_WORLDS_BURROW_STATE_TELEPORT_SEARCH_H
#define WEASELS_WORLDS_BURROW_STATE_TELEPORT_SEARCH_H

#include "worlds/burrow/state/mover.h"

/* Movers of one kind find the same ways barred, if they agree on shoving blocks. */
enum { SHOVING_CHOICES = 2, BARRED_SETS = MOVER_KIND_COUNT * SHOVING_CHOICES * DIRECTION_COUNT };

/* Each set has a bit for each of the level's teleports, in `words` words. */
struct teleport_search {
    size_t words;
    uint64_t *occupied;
    uint64_t *barred; /* BARRED_SETS of them */
};

enum { SET_WORD_BITS = 64 };

static inline size_t teleport_set_words(size_t teleports)
{
    return teleports / SET_WORD_BITS + 1;
}

#endif
