/* Chooses how to draw each changed cell of a row so that the pen changes as little as it can. Two
 * pixels are ▀ or ▄ with the colours swapped, and a plain cell is a space or █. */
#ifndef WEASELS_TERM_PEN_PLAN_H
#define WEASELS_TERM_PEN_PLAN_H

#include <stdbool.h>
#include <stdint.h>

#include "term/row.h"

/* Print this glyph with this pen in this column. */
struct stroke {
    int32_t x;
    struct cell cell;
};

struct plan_step;

/* Zeroed, it is ready. */
struct pen_plan {
    struct stroke *strokes; /* left to right */
    int32_t count;
    struct plan_step *steps;
    int32_t room;
};

/* `pen` is the terminal's at the start. Without `blocks`, a plain cell is always a space. */
void pen_plan_row(struct pen_plan *plan, struct row row, struct pen pen, bool blocks);
void pen_plan_free(struct pen_plan *plan);

#endif
