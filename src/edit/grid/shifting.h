/* Edits that take cells elsewhere, with the actors, wires, clues and areas that belong to them. */
#ifndef WEASELS_EDIT_GRID_SHIFTING_H
#define WEASELS_EDIT_GRID_SHIFTING_H

#include "edit/grid/plan.h"

/* The box and the place that it goes to are on the plan. A move leaves floor. A copy has the wires
 * whose ends are both in the box, and no areas. */
void plan_carry(struct plan *plan, struct box box, struct point offset, bool copies);

/* Likewise one actor, without what it stands on. It replaces any that is there. */
void plan_carry_actor(struct plan *plan, struct point from, struct point to, bool copies);

/* Makes the map that box of its cells, which overlaps it. What is new is floor. */
void plan_resize(struct plan *plan, struct box box);

/* Moves the first player there, or makes one if there is none. */
void plan_start_at(struct plan *plan, struct point at);

/* A text_patcher's work: unknown cells become floor, rows become even, and a map with no player is
 * given one, out of the way. */
void plan_patch(const struct grid_kit *kit, char **text);

#endif
