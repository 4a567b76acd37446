/* The controls that grid worlds share: keys, leaning, the mouse and turn-based play. */
#ifndef WEASELS_UI_GRID_GRID_CONTROLS_H
#define WEASELS_UI_GRID_GRID_CONTROLS_H

#include "ui/grid/move_queue.h"
#include "ui/play/run/play.h"

/* How a mode's help ends. */
#define GRID_HELP(player_noun)                                                                     \
    "To give two directions together, press both at once, or lean first with Shift and a "         \
    "direction. On a force floor, a press sideways steps off at the first gap.\n\n"                \
    "Mouse: click a cell to walk there, a " player_noun " to swap, or your own to wait. The "      \
    "right button leans. Point at anything to learn what it does."

/* A mode that remembers more makes this the first member of its own controls. */
struct grid_controls {
    struct play *play;
    const struct grid_rules *rules;
    struct move_queue queue;
    bool pointing; /* the mouse has moved since the last key */
    struct point pointed;
};

/* To be freed with `free`. */
struct grid_controls *grid_controls_new(struct play *play, const struct grid_rules *rules);

/* The members of a `struct play_mode`. */
void grid_control(void *context, enum control pressed);
bool grid_before_frame(void *context);
void grid_after_jump(void *context);

/* The mouse, over that cell, which may be anywhere. */
void grid_mouse(struct grid_controls *controls, const struct input_event *event, struct point cell);

/* For an ended level: the frame from which it can be taken up again. */
frame_count grid_last_chance(const struct grid_controls *controls, bool was_destroyed);

static inline bool grid_is_turn_based(const struct grid_controls *controls)
{
    return controls->play->screen.app->settings.values[SETTING_TURN_BASED];
}

#endif
