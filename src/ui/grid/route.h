/* Finds the player's route to a cell that was clicked. */
#ifndef WEASELS_UI_GRID_ROUTE_H
#define WEASELS_UI_GRID_ROUTE_H

#include "ui/grid/grid_rules.h"

/* The first step of a shortest route within `bounds`, or DIRECTION_NONE. Each step is open, and
 * each cell before the goal is harmless. */
enum direction route_first_step(struct grid_game game, struct box bounds, struct point from,
                                struct point goal);

#endif
