/* The burrow world: a grid of tiles, seen from above, where keepers win back the eggs. */
#ifndef WEASELS_WORLDS_BURROW_BURROW_WORLD_H
#define WEASELS_WORLDS_BURROW_BURROW_WORLD_H

#include "worlds/burrow/state/burrow.h"

extern const struct world burrow_world;

#endif
