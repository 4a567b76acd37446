/* Reduces painted cells to what a terminal can show, in one form for each look:
 * - a plain cell is a space with no style, and `fg` equal to `bg`;
 * - CELL_PIXELS remains only on a half block of two different colours;
 * - CELL_REVERSE remains only without colours, where every pen is 7 on 0. */
#ifndef WEASELS_TERM_REDUCE_REDUCE_H
#define WEASELS_TERM_REDUCE_REDUCE_H

#include <stdint.h>

#include "screen/cells.h"

struct reducer {
    struct display display;
    uint8_t colour[256];     /* what stands for each colour */
    uint8_t brightness[256]; /* of each colour itself */
};

void reducer_init(struct reducer *reducer, struct display display);
void reduce_row(const struct reducer *reducer, const struct cell *painted, struct cell *reduced,
                int32_t columns);

#endif
