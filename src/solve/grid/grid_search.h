/* An exact search of a grid level. It tries every choice of keys from every position, one tic
 * after another, so the first win that it finds is the quickest. A run is one tic's trial. */
#ifndef WEASELS_SOLVE_GRID_GRID_SEARCH_H
#define WEASELS_SOLVE_GRID_GRID_SEARCH_H

#include "solve/common/quest.h"

extern const struct strategy grid_strategy;

#endif
