/* How a grid world is drawn: cell by cell, from sprites that each fill one. */
#ifndef WEASELS_VIEW_GRID_GRID_VIEW_H
#define WEASELS_VIEW_GRID_GRID_VIEW_H

#include "sim/sim.h"
#include "view/grid/grid_geometry.h"
#include "view/paint/noise.h"
#include "view/paint/painter.h"

/* No cell's sprite is drawn for a closer zoom. */
enum { GRID_CLOSEST_DRAWN = 2 };

struct grid_view {
    const struct painter *painter;
    const struct sim *sim;
    struct box seen;   /* the cells that the view touches, on the map or off it */
    struct box on_map; /* those of them that are on it */
    int32_t side;      /* of a cell, in canvas pixels */
};

/* The image of an animation that changes every `period` frames. */
static inline int32_t animation_step(const struct grid_view *view, int32_t period)
{
    return view->sim->state->frame / period;
}

/* A number that is fixed for each cell, so that neighbours differ. */
static inline int32_t cell_scatter(struct point cell)
{
    enum { SCATTER = 60 };
    return noise_below(cell.x, cell.y, SCATTER);
}

/* Calls `draw_layers` with a view at `zoom`, which the sprites are drawn for. If the painter's
 * camera has another, the nearest pixels are taken from that. */
void grid_draw(const struct painter *painter, const struct sim *sim, int32_t zoom,
               void (*draw_layers)(const struct grid_view *view));

void grid_draw_cells(const struct grid_view *view, struct box cells,
                     void (*draw)(const struct grid_view *view, struct point cell));

/* The cells whose movers may show: one that is leaving the view already has a cell beyond it. */
static inline struct box grid_mover_cells(const struct grid_view *view)
{
    return box_grown(view->seen, 1, 1);
}

#endif
