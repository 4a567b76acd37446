/* What the burrow's part of the play screen remembers. */
#ifndef WEASELS_UI_BURROW_BURROW_CONTROLS_H
#define WEASELS_UI_BURROW_BURROW_CONTROLS_H

#include "ui/burrow/move_queue.h"
#include "ui/play/run/play.h"

struct burrow_controls {
    struct play *play;
    struct move_queue queue;
    bool pointing; /* the mouse has moved since the last key */
    struct point pointed;
};

static inline const struct burrow *controlled_burrow(const struct burrow_controls *controls)
{
    return burrow_of(play_sim(controls->play));
}

static inline bool burrow_is_turn_based(const struct burrow_controls *controls)
{
    return controls->play->screen.app->settings.values[SETTING_TURN_BASED];
}

#endif
