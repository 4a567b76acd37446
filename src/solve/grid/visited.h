/* The positions that a search has reached, by their keys. */
#ifndef WEASELS_SOLVE_GRID_VISITED_H
#define WEASELS_SOLVE_GRID_VISITED_H

#include "solve/grid/positions.h"

struct visited {
    uint64_t *keys;  /* 0 in an empty slot */
    int32_t *clocks; /* the most that each has been reached with */
    size_t slots, count;
};

/* Notes it, and says whether it is new, or has more on its clock than before. */
bool visited_add(struct visited *visited, const struct packed_position *position);

/* The most bytes that it may take while so many more are added. */
size_t visited_bytes(const struct visited *visited, size_t more);

void visited_free(struct visited *visited);

#endif
