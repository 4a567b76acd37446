/* Where the cells of a grid world are, in world pixels. */
#ifndef WEASELS_VIEW_GRID_GRID_GEOMETRY_H
#define WEASELS_VIEW_GRID_GRID_GEOMETRY_H

#include "worlds/common/direction.h"

/* Every zoom of play divides it. */
enum { GRID_CELL_PIXELS = 24 };

static inline struct point grid_cell_middle(struct point cell)
{
    return (struct point){cell.x * GRID_CELL_PIXELS + GRID_CELL_PIXELS / 2,
                          cell.y * GRID_CELL_PIXELS + GRID_CELL_PIXELS / 2};
}

static inline struct point grid_cell_under(struct point pixel)
{
    return (struct point){floor_div(pixel.x, GRID_CELL_PIXELS),
                          floor_div(pixel.y, GRID_CELL_PIXELS)};
}

static inline struct box grid_cell_box(struct point cell)
{
    return (struct box){cell.x * GRID_CELL_PIXELS, cell.y * GRID_CELL_PIXELS, GRID_CELL_PIXELS,
                        GRID_CELL_PIXELS};
}

/* Every cell that a box of pixels touches. */
static inline struct box grid_cells_under(struct box pixels)
{
    struct point first = grid_cell_under((struct point){pixels.left, pixels.top});
    struct point last = grid_cell_under(
        (struct point){pixels.left + pixels.width - 1, pixels.top + pixels.height - 1});
    return (struct box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

/* The middle of something on its way into a cell, with `to_go` of the move's `length` still left.
 * What is at rest has no length. */
static inline struct point grid_moving_middle(struct point cell, enum direction way, int32_t to_go,
                                              int32_t length)
{
    return point_moved(grid_cell_middle(cell), way,
                       length == 0 ? 0 : -to_go * GRID_CELL_PIXELS / length);
}

#endif
