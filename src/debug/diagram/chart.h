/* A grid of characters on which lines join up by themselves. */
#ifndef WEASELS_DEBUG_DIAGRAM_CHART_H
#define WEASELS_DEBUG_DIAGRAM_CHART_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

/* What a character is part of. Where lines meet, the later in this list wins. */
enum chart_ink {
    INK_NONE,
    INK_ARROW,
    INK_OPEN_ARROW, /* it leads out of the present state */
    INK_TAKEN_ARROW,
    INK_BORDER,
    INK_PRESENT_BORDER,
    INK_STATE,
    INK_PRESENT_STATE,
    CHART_INK_COUNT,
};

/* Directions, as steps in x or in y. */
enum { LEFTWARD = -1, RIGHTWARD = 1, UPWARD = -1, DOWNWARD = 1 };

struct chart_cell {
    uint32_t glyph; /* or 0 for the piece of line that `arms` make */
    uint8_t arms;
    enum chart_ink ink;
};

struct chart {
    int32_t columns, rows;
    struct chart_cell *cells;
};

struct chart chart_new(int32_t columns, int32_t rows);
void chart_free(struct chart *chart);

/* All of these are clipped. A line is level or upright. */
void chart_line(struct chart *chart, struct point from, struct point to, enum chart_ink ink);
void chart_frame(struct chart *chart, struct box box, enum chart_ink ink);
void chart_put(struct chart *chart, struct point at, uint32_t glyph, enum chart_ink ink);
void chart_text(struct chart *chart, struct point at, const char *text, enum chart_ink ink);

enum { SHORTEST_LABEL = 6 };

/* Writes from `at` LEFTWARD or RIGHTWARD, in at most `room` columns. What does not
 * fit is cut short, or left out if less than SHORTEST_LABEL would remain. */
void chart_label(struct chart *chart, struct point at, int32_t direction, int32_t room,
                 const char *text, enum chart_ink ink);

/* How many columns are blank from `at` in that direction. */
int32_t chart_clearance(const struct chart *chart, struct point at, int32_t direction);

/* A blank outside the grid. The glyph is never 0. */
struct chart_cell chart_at(const struct chart *chart, struct point at);

/* The smallest box that holds all that is drawn. */
struct box chart_extent(const struct chart *chart);

#endif
