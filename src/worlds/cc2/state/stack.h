/* All that one cell of a level holds. */
#ifndef WEASELS_WORLDS_CC2_STATE_STACK_H
#define WEASELS_WORLDS_CC2_STATE_STACK_H

#include "worlds/cc2/state/cc2_level.h"

enum { CC2_COUNTER_DIGITS = 10, CC2_LAST_SWITCH_SETTING = 15 };

struct cc2_stack {
    struct cc2_tile tile;
    struct cc2_actor_start *actors; /* the last occupies the cell */
    size_t actor_count;
};

/* The stack at `at`, which points into the level. Ask for each cell in reading order, with the same
 * `*actors_passed`, which starts at 0. */
static inline struct cc2_stack cc2_stack_at(const struct cc2_level *level, cell_index at,
                                            size_t *actors_passed)
{
    struct cc2_stack stack = {level->tiles[at], level->actors + *actors_passed, 0};
    for (; *actors_passed < level->actor_count && level->actors[*actors_passed].at == at;
         ++*actors_passed)
        stack.actor_count++;
    return stack;
}

#endif
