#include "term/reduce/changes.h"

enum { MOVE_BYTES = 5, BLOCK_BYTES = 3 };

size_t row_estimate(struct row_change row, size_t pen_bytes)
{
    size_t bytes = 0;
    int32_t last = -1;
    for (int32_t x = 0; x < row.columns; x++) {
        if (!row_needs_drawing(row, x))
            continue;
        if (last < 0 || last + 1 != x)
            bytes += MOVE_BYTES;
        if (last < 0 || !pen_same(row.wanted[last].pen, row.wanted[x].pen))
            bytes += pen_bytes;
        bytes += row.wanted[x].glyph < 0x80 ? 1 : BLOCK_BYTES;
        last = x;
    }
    return bytes;
}
