/* Finds a keeper's route to a cell that was clicked. */
#ifndef WEASELS_UI_BURROW_ROUTE_H
#define WEASELS_UI_BURROW_ROUTE_H

#include "worlds/burrow/state/burrow.h"

/* The first step of a shortest route, or DIRECTION_NONE. The goal may be anything, but the route
 * pushes nothing and crosses nothing that slides, sinks, switches or harms. */
enum direction route_first_step(const struct burrow *burrow, struct point from, struct point goal);

#endif
