/* The picture of a burrow: a pure function of its state and of the painter. */
#ifndef WEASELS_VIEW_BURROW_BURROW_PICTURE_H
#define WEASELS_VIEW_BURROW_BURROW_PICTURE_H

#include "view/grid/grid_geometry.h"
#include "view/paint/world_picture.h"
#include "worlds/burrow/state/burrow.h"

extern const struct world_picture burrow_picture;

/* In world pixels: part way between cells while it moves. */
struct point burrow_mover_middle(const struct burrow *burrow, const struct mover *mover);

#endif
