#include "screen/cells.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/must.h"

void cells_resize(struct cells *cells, int32_t columns, int32_t rows)
{
    free(cells->at);
    cells->columns = columns;
    cells->rows = rows;
    cells->at = must_allocate((size_t)columns * (size_t)rows, sizeof *cells->at);
    for (int32_t i = 0; i < columns * rows; i++)
        cells->at[i] = (struct cell){' ', {CUBE(5, 5, 5), CUBE(0, 0, 0), 0}};
}

void cells_free(struct cells *cells)
{
    free(cells->at);
    *cells = (struct cells){0};
}

void cells_put(struct cells *cells, struct point at, uint32_t glyph, struct pen pen)
{
    if (!box_contains(cells_bounds(cells), at))
        return;
    struct cell *cell = cells_at(cells, at.x, at.y);
    /* Half of a wide character cannot be shown, so its other half goes too. */
    if (cell->glyph == GLYPH_WIDE_TAIL && at.x > 0)
        cell[-1].glyph = ' ';
    if (at.x + 1 < cells->columns && cell[1].glyph == GLYPH_WIDE_TAIL)
        cell[1].glyph = ' ';
    *cell = (struct cell){glyph, pen};
}

void cells_fill(struct cells *cells, struct box box, struct pen pen)
{
    box = box_overlap(box, cells_bounds(cells));
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++)
            cells_put(cells, (struct point){x, y}, ' ', pen);
}

uint32_t cells_next_glyph(const char **text, int32_t *width)
{
    *width = 1;
    if (**text >= ' ' && **text <= '~')
        return (uint32_t) * (*text)++;
    uint32_t character = text_next(text);
    uint32_t glyph = text_is_control(character) ? '?' : character;
    int measured = wcwidth((wchar_t)glyph);
    *width = measured < 0 ? 1 : measured;
    return glyph;
}

int32_t cells_text(struct cells *cells, struct point at, int32_t room, struct pen pen,
                   const char *text)
{
    room = min32(room, cells->columns - at.x);
    int32_t used = 0;
    while (*text) {
        int32_t width;
        uint32_t glyph = cells_next_glyph(&text, &width);
        if (used + width > room)
            break;
        struct point head = {at.x + used, at.y};
        if (width > 0)
            cells_put(cells, head, glyph, pen);
        if (width > 1)
            cells_put(cells, (struct point){head.x + 1, head.y}, head.x < 0 ? ' ' : GLYPH_WIDE_TAIL,
                      pen);
        used += width;
    }
    return used;
}

int32_t cells_format(struct cells *cells, struct point at, int32_t room, struct pen pen,
                     const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return cells_text(cells, at, room, pen, text);
}

int32_t cells_text_width(const char *text)
{
    int32_t total = 0;
    while (*text) {
        int32_t width;
        cells_next_glyph(&text, &width);
        total += width;
    }
    return total;
}

void cells_picture(struct cells *cells, struct point at, const struct canvas *canvas)
{
    for (int32_t y = 0; y < canvas->height; y += 2) {
        const uint8_t *upper = &canvas->pixels[y * canvas->width];
        const uint8_t *lower = y + 1 < canvas->height ? upper + canvas->width : upper;
        for (int32_t x = 0; x < canvas->width; x++)
            cells_put(cells, (struct point){at.x + x, at.y + y / 2}, GLYPH_UPPER_HALF,
                      (struct pen){upper[x], lower[x], CELL_PIXELS});
    }
}
