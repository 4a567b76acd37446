/* The Chip's Challenge 2 world: that game's rules for one seat, frame for frame. */
#ifndef WEASELS_WORLDS_CC2_CC2_WORLD_H
#define WEASELS_WORLDS_CC2_CC2_WORLD_H

#include "worlds/cc2/state/cc2.h"

extern const struct world cc2_world;

#endif
