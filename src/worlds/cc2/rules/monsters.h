/* How monsters choose their way. The rows of kinds.c name these. */
#ifndef WEASELS_WORLDS_CC2_RULES_MONSTERS_H
#define WEASELS_WORLDS_CC2_RULES_MONSTERS_H

#include "worlds/cc2/state/cc2.h"

typedef void cc2_choice(struct cc2 *cc2, struct cc2_actor *actor,
                        const struct cc2_actor_type *type);

cc2_choice cc2_choose_by_turns, cc2_choose_as_walker, cc2_choose_as_blob, cc2_choose_by_chase;
cc2_choice cc2_choose_as_blue_tank, cc2_choose_as_yellow_tank, cc2_choose_as_rover;
cc2_choice cc2_choose_as_mirror;

#endif
