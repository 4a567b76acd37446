/* What a Chip's Challenge 2 cell can be given: as brushes, and as rows of a form. */
#ifndef WEASELS_EDIT_GRID_CC2_STOCK_H
#define WEASELS_EDIT_GRID_CC2_STOCK_H

#include "edit/grid/kit.h"

extern const struct square_facet cc2_facets[];

void cc2_list_brushes(struct brush_list *list);

/* The values that a terrain's `mark` goes round; {0, 0} if it has none. */
struct value_run cc2_marks_of(enum cc2_terrain terrain);

/* Whether its `facing` is an output. */
static inline bool cc2_gate_turns(enum cc2_terrain terrain)
{
    return cc2_terrain_is_gate(terrain) && terrain != CC2_COUNTER_GATE;
}

#endif
