/* Orders the changed cells so that they take few bytes. A change of pen costs more than any move of
 * the cursor, so each pen draws all that it can, always going on to the nearest cell. One pen draws
 * three kinds of cell: ▀, ▄ with the colours swapped, and a space. It never draws █, around which
 * many fonts let the background show. */
#ifndef WEASELS_TERM_BACKEND_DRAW_ORDER_H
#define WEASELS_TERM_BACKEND_DRAW_ORDER_H

#include <stdint.h>

#include "term/reduce/changes.h"

/* Print this glyph with this pen, `count` times from here on. */
struct glyph_run {
    struct point at;
    struct cell cell;
    int32_t count;
};

struct run_printer {
    void *context;
    struct pen pen;             /* at the start */
    const struct point *cursor; /* as each run leaves it */
    void (*print)(void *context, struct glyph_run run);
};

void draw_in_cheap_order(struct screen_change change, const struct run_printer *printer);

#endif
