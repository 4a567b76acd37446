/* What the shared controls show in a grid world's HUD. */
#ifndef WEASELS_UI_GRID_GRID_HUD_H
#define WEASELS_UI_GRID_GRID_HUD_H

#include "ui/grid/grid_controls.h"

/* Each paints a chip at the right, or nothing: the lean; the press that a sliding player has
 * waiting. */
void grid_paint_lean(const struct grid_controls *controls, struct strip *strip);
void grid_paint_next(const struct grid_controls *controls, struct strip *strip);

/* A world's own hints go between these two. */
void grid_hint_moves(const struct grid_controls *controls, struct strip *strip);
void grid_hint_turns(const struct grid_controls *controls, struct strip *strip);

#endif
