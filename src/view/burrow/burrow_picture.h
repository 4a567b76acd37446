/* The picture of a burrow: a pure function of its state and of the painter. */
#ifndef WEASELS_VIEW_BURROW_BURROW_PICTURE_H
#define WEASELS_VIEW_BURROW_BURROW_PICTURE_H

#include "view/paint/world_picture.h"
#include "worlds/burrow/state/burrow.h"

/* In world pixels. Every zoom of play divides it. */
enum { BURROW_CELL_PIXELS = 24 };

extern const struct world_picture burrow_picture;

/* These three are in world pixels. A mover's middle is part way between cells while it moves. */
struct point burrow_cell_middle(struct point cell);
struct point burrow_mover_middle(const struct burrow *burrow, const struct mover *mover);
struct point burrow_cell_under(struct point pixel);

#endif
