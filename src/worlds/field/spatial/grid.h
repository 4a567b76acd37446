/* Finds the items near a place without visiting the rest. */
#ifndef WEASELS_WORLDS_FIELD_SPATIAL_GRID_H
#define WEASELS_WORLDS_FIELD_SPATIAL_GRID_H

#include "base/geometry.h"

/* It wraps round, so a point anywhere has a square. */
enum { GRID_SQUARE = 16, GRID_COLUMNS = 256, GRID_ROWS = 64, GRID_END = -1 };

struct grid_link {
    int32_t item;
    uint16_t square, next;
};

/* Links are numbered from 1, so that zeroed squares are empty. */
struct grid {
    uint16_t first[GRID_COLUMNS * GRID_ROWS];
    uint16_t count;
    struct grid_link links[];
};

/* With room for `most` items, below 65,536. Free it with free. */
struct grid *grid_new(int32_t most);
void grid_clear(struct grid *grid);
void grid_insert(struct grid *grid, int32_t item, struct point at);

struct grid_search {
    const struct grid *grid;
    uint32_t left, top, columns, rows;
    uint32_t column, row;
    uint16_t link;
};

/* Gives every item in the box, and some near it, in an order that depends only on what was added.
 *     for (int32_t item; (item = grid_next(&search)) != GRID_END;) */
struct grid_search grid_search(const struct grid *grid, struct box box);
int32_t grid_next(struct grid_search *search);

#endif
