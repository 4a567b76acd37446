/* The answers that Chip's Challenge 2 gives to the shared controls. */
#ifndef WEASELS_UI_CC2_CC2_RULES_H
#define WEASELS_UI_CC2_CC2_RULES_H

#include "ui/grid/grid_controls.h"
#include "worlds/cc2/state/cc2.h"

extern const struct grid_rules cc2_rules;

static inline const struct cc2 *controlled_cc2(const struct grid_controls *controls)
{
    return cc2_of(play_sim(controls->play));
}

#endif
