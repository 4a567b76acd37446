/* An exact search of a grid level. It tries every choice of keys from every position, one tic after
 * another. A first pass blurs positions, which leaves far fewer; only if that finds no win does a
 * second tell all apart, and so prove that there is none. A run is one tic's trial. */
#ifndef WEASELS_SOLVE_GRID_GRID_SEARCH_H
#define WEASELS_SOLVE_GRID_GRID_SEARCH_H

#include "solve/common/quest.h"

extern const struct strategy grid_strategy;

#endif
