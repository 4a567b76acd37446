/* What makes a field a puzzle, as figures. */
#ifndef WEASELS_TESTS_SUPPORT_DEPTH_H
#define WEASELS_TESTS_SUPPORT_DEPTH_H

#include "sim/sim.h"

/* How many of a win's inputs can each be left out. */
int32_t needless_inputs(const struct level *level, struct input_span inputs);

/* Tools and shells; -1 if they are unlimited. */
int32_t whole_stock(const struct level *level);

enum scattering {
    SCATTER_ANYWHERE,  /* at any empty pixel */
    SCATTER_ON_FLOORS, /* at any pixel that can be stood on */
    SCATTERING_COUNT,
};

/* How many of so many runs are won by placing every tool at random before the start. */
int32_t lucky_wins(const struct level *level, enum scattering scattering, int32_t runs);

#endif
