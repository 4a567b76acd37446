/* Orders the changed cells so that they take few bytes. A change of pen costs more than any move of
 * the cursor, so each pen draws all that it can, always going on to the nearest cell. One pen draws
 * three kinds of cell: ▀, ▄ with the colours swapped, and a space. It never draws █, around which
 * many fonts let the background show. */
#ifndef WEASELS_TERM_TOUR_H
#define WEASELS_TERM_TOUR_H

#include <stdint.h>

#include "term/row.h"

/* Print this glyph with this pen, `count` times from here on. */
struct stroke {
    struct point at;
    struct cell cell;
    int32_t count;
};

struct plotter {
    void *context;
    struct pen pen;             /* at the start */
    const struct point *cursor; /* as each stroke leaves it */
    void (*draw)(void *context, struct stroke stroke);
};

void tour_draw(struct patch patch, const struct plotter *plotter);

#endif
