#include "view/grid/brackets.h"

#include <wchar.h>

#include "screen/palette.h"

enum { CORNERS = 4, LEAST_CONTRAST = 90 };

void mark_paint(struct cells *cells, struct box area, struct point at, uint32_t glyph,
                uint8_t colour)
{
    if (!box_contains(box_overlap(area, cells_bounds(cells)), at))
        return;
    uint8_t paper = cells_at(cells, at.x, at.y)->pen.bg;
    if (palette_brightness(colour) - palette_brightness(paper) < LEAST_CONTRAST)
        paper = CUBE(0, 0, 0);
    cells_put(cells, at, glyph, (struct pen){colour, paper, CELL_BOLD});
}

void brackets_paint(struct cells *cells, struct box area, struct box box, enum brackets brackets,
                    uint8_t colour)
{
    static const wchar_t *const glyphs[] = {
        [BRACKETS_LIGHT] = L"┌┐└┘", [BRACKETS_HEAVY] = L"┏┓┗┛", [BRACKETS_CROSSED] = L"✖✖✖✖"};
    for (int32_t i = 0; i < CORNERS; i++) {
        struct point at = {box.left + i % 2 * (box.width - 1), box.top + i / 2 * (box.height - 1)};
        mark_paint(cells, area, at, (uint32_t)glyphs[brackets][i], colour);
    }
}
