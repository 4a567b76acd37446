/* A burrow's answers to the shared controls. */
#ifndef WEASELS_UI_BURROW_BURROW_RULES_H
#define WEASELS_UI_BURROW_BURROW_RULES_H

#include "ui/grid/grid_controls.h"
#include "worlds/burrow/state/burrow.h"

extern const struct grid_rules burrow_rules;

static inline const struct burrow *controlled_burrow(const struct grid_controls *controls)
{
    return burrow_of(play_sim(controls->play));
}

#endif
