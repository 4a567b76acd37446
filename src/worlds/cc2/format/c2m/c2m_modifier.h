/* The number that gives the details of a terrain in a .c2m: its wires, tracks, facing or mark. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_MODIFIER_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_MODIFIER_H

#include "worlds/cc2/state/stack.h"

/* The tile has its terrain already. Any gate stands for all of them, until this says which. */
void c2m_apply_modifier(struct cc2_tile *tile, uint32_t modifier);

uint32_t c2m_modifier_of(const struct cc2_tile *tile);

#endif
