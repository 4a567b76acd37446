/* Rows of reduced cells: what they should show, and what the terminal shows now. */
#ifndef WEASELS_TERM_REDUCE_CHANGES_H
#define WEASELS_TERM_REDUCE_CHANGES_H

#include <stdbool.h>
#include <stddef.h>

#include "screen/cells.h"

enum { GLYPH_LOWER_HALF = 0x2584, GLYPH_FULL_BLOCK = 0x2588 };

/* Differs from every reduced cell. */
#define CELL_UNKNOWN ((struct cell){.glyph = TEXT_INVALID})

struct row_change {
    const struct cell *wanted, *shown;
    int32_t columns;
};

/* The same for whole rows, one after another. */
struct screen_change {
    const struct cell *wanted, *shown;
    int32_t columns, rows;
    int32_t top; /* on the screen */
};

static inline struct row_change screen_change_row(struct screen_change change, int32_t y)
{
    return (struct row_change){change.wanted + y * change.columns,
                               change.shown + y * change.columns, change.columns};
}

static inline bool pen_same(struct pen a, struct pen b)
{
    return a.fg == b.fg && a.bg == b.bg && a.style == b.style;
}

static inline bool cell_same(struct cell a, struct cell b)
{
    return a.glyph == b.glyph && pen_same(a.pen, b.pen);
}

/* Whether the cell shows nothing but its background. */
static inline bool cell_is_plain(struct cell cell)
{
    return cell.glyph == ' ' && cell.pen.style == 0;
}

/* A wide character's tail comes with its head. */
static inline bool row_needs_drawing(struct row_change row, int32_t x)
{
    return !cell_same(row.wanted[x], row.shown[x]) && row.wanted[x].glyph != GLYPH_WIDE_TAIL;
}

/* Roughly the bytes that bring the row up to date, if a change of pen takes `pen_bytes`. */
size_t row_estimate(struct row_change row, size_t pen_bytes);

#endif
