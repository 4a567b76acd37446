#include "ui/edit/grid/looks/look.h"

#include "screen/palette.h"
#include "view/paint/art.h"

struct swatch swatch_of(const struct grid_look *look, const struct square *square,
                        struct display display)
{
    struct swatch swatch = {.is_lettered = display_is_plain(display)};
    look->stamp(&swatch, square);
    return swatch;
}

void swatch_paint(const struct swatch *swatch, struct cells *cells, struct box area,
                  struct point at)
{
    for (int32_t i = 0; i < SWATCH_COLUMNS; i++, at.x++)
        if (box_contains(area, at))
            cells_put(cells, at, swatch->cells[i].glyph, swatch->cells[i].pen);
}

void swatch_set(struct swatch *swatch, int32_t column, wchar_t glyph, char letter)
{
    swatch->cells[column].glyph = swatch->is_lettered ? (uint32_t)letter : (uint32_t)glyph;
    swatch->is_ground = false;
}

void swatch_stamp(struct swatch *swatch, const struct swatch_face *face)
{
    enum { LEAST_DIFFERENCE = 110 * 110 };
    for (int32_t i = 0; i < SWATCH_COLUMNS; i++) {
        struct pen *pen = &swatch->cells[i].pen;
        if (face->glyphs[i] == ' ' && !face->paper)
            continue;
        swatch_set(swatch, i, face->glyphs[i], face->letters[i]);
        *pen = (struct pen){face->ink, face->paper ? face->paper : pen->bg, 0};
        if (!face->paper && palette_difference(pen->fg, pen->bg) < LEAST_DIFFERENCE)
            pen->bg = palette_shade(pen->bg, -2);
    }
    swatch->is_ground = face->is_ground && (!swatch->is_lettered || face->glyphs[0] == ' ');
}

void swatch_point(struct swatch *swatch, enum direction way)
{
    swatch_set(swatch, SWATCH_COLUMNS - 1, L"↑→↓←"[way], "^>v<"[way]);
}

void swatch_underline(struct swatch *swatch)
{
    for (int32_t i = 0; i < SWATCH_COLUMNS; i++)
        swatch->cells[i].pen.style |= CELL_UNDERLINE;
    swatch->is_ground = false;
}
