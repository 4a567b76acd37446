/* What lies at the bottom of a cell, under any fixture. Each covers the whole cell. */
#ifndef WEASELS_VIEW_BURROW_GROUNDS_H
#define WEASELS_VIEW_BURROW_GROUNDS_H

#include "view/burrow/burrow_view.h"

/* In frames an image. What floats on the water keeps time with it. */
enum { RIPPLE_PERIOD = 20 };

void ground_earth(const struct burrow_view *view, struct point cell);
void ground_floor(const struct burrow_view *view, struct point cell);
void ground_ice(const struct burrow_view *view, struct point cell);
void ground_water(const struct burrow_view *view, struct point cell);
void ground_force(const struct burrow_view *view, struct point cell);

#endif
