/* The state machines of keepers, weasels and blocks. */
#ifndef WEASELS_WORLDS_BURROW_MACHINES_H
#define WEASELS_WORLDS_BURROW_MACHINES_H

#include "sim/machine.h"

extern const struct machine keeper_machine, burrow_weasel_machine, block_machine, ice_block_machine;

extern const char *const mover_state_names[];

#endif
