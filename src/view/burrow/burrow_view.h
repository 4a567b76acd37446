/* What the layers of a burrow's picture share. */
#ifndef WEASELS_VIEW_BURROW_BURROW_VIEW_H
#define WEASELS_VIEW_BURROW_BURROW_VIEW_H

#include "view/burrow/burrow_picture.h"
#include "view/grid/cell_sprite.h"

/* The layers, from the bottom up. */
void burrow_ground_draw(const struct grid_view *view, struct point cell);
void burrow_wires_draw(const struct grid_view *view);
void burrow_fixture_draw(const struct grid_view *view, struct point cell);
void burrow_movers_draw(const struct grid_view *view);
void burrow_effects_draw(const struct grid_view *view, struct point cell);

#endif
