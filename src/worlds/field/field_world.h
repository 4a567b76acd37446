/* The side-view world of weasels, traps, the cat and the ranch. */
#ifndef WEASELS_WORLDS_FIELD_FIELD_WORLD_H
#define WEASELS_WORLDS_FIELD_FIELD_WORLD_H

#include "worlds/field/state/field.h"

extern const struct world field_world;

#endif
