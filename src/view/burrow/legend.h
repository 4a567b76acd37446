/* What is in a cell, in words and in a letter. Neither tells a real blue wall from a fake. */
#ifndef WEASELS_VIEW_BURROW_LEGEND_H
#define WEASELS_VIEW_BURROW_LEGEND_H

#include "worlds/burrow/state/burrow.h"

struct legend {
    char letter; /* for the plainest terminals; 0 for plain floor and wall */
    const char *name, *note;
};

struct legend legend_of_tile(enum tile tile);
struct legend legend_of_mover(const struct mover *mover);

/* Of the cell's occupant, if it has one. */
struct legend legend_at(const struct burrow *burrow, struct point cell);

/* Whether a click may walk the keeper over it: it does not slide, sink, switch or harm. */
bool tile_is_plain_ground(enum tile tile);

#endif
