/* What lies at the bottom of a cell, under any fixture. Each covers the whole cell. */
#ifndef WEASELS_VIEW_BURROW_GROUNDS_H
#define WEASELS_VIEW_BURROW_GROUNDS_H

#include "view/burrow/burrow_view.h"

/* In frames an image. What floats on the water keeps time with it. */
enum { RIPPLE_PERIOD = 20 };

void ground_earth(const struct grid_view *view, struct point cell);
void ground_floor(const struct grid_view *view, struct point cell);
void ground_ice(const struct grid_view *view, struct point cell);
void ground_water(const struct grid_view *view, struct point cell);
void ground_force(const struct grid_view *view, struct point cell);

#endif
