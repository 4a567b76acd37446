#include "view/cc2/glyphs/face.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "screen/palette.h"
#include "view/paint/art.h"

struct sheet sheet_open(struct cells *cells, struct box area)
{
    area = box_overlap(area, cells_bounds(cells));
    size_t count = (size_t)area.width * (size_t)area.height;
    return (struct sheet){cells, area, must_allocate(count + 1, sizeof(uint8_t)),
                          display_is_plain(cells->display)};
}

void sheet_close(struct sheet *sheet)
{
    free(sheet->grounds);
}

static uint8_t *ground_at(const struct sheet *sheet, struct point at)
{
    return &sheet->grounds[(at.y - sheet->area.top) * sheet->area.width + at.x - sheet->area.left];
}

/* Where a place's glyph is, in a face's string of that length. */
static size_t index_in(size_t length, struct point place)
{
    if (length == 1)
        return 0;
    return (size_t)(length == FACE_COLUMNS ? place.x : place.y * (FACE_COLUMNS + 1) + place.x);
}

static char letter_at(const char *letters, struct point place)
{
    return letters[index_in(strlen(letters), place)];
}

static char colour_name_at(const char *names, struct point place)
{
    const char *bar = strchr(names, '|');
    const char *row = bar && place.y > 0 ? bar + 1 : names;
    return row[strcspn(row, "|") == 1 ? 0 : place.x];
}

static uint32_t glyph_of(const struct sheet *sheet, struct symbol symbol)
{
    return sheet->is_lettered ? (uint32_t)symbol.letter : (uint32_t)symbol.glyph;
}

static uint32_t glyph_at(const struct sheet *sheet, const struct face *face,
                         const struct face_style *style, struct point place)
{
    uint32_t glyph = glyph_of(sheet, (struct symbol){
                                         face->glyphs[index_in(wcslen(face->glyphs), place)],
                                         letter_at(face->letters, place),
                                     });
    if (glyph == '@')
        return glyph_of(sheet, style->first);
    return glyph == '%' ? glyph_of(sheet, style->second) : glyph;
}

/* A colour that would be lost on the ground is made darker or lighter. */
static uint8_t standing_out(uint8_t colour, uint8_t ground)
{
    enum { LEAST_DIFFERENCE = 115 * 115, BRIGHT_GROUND = 140, STEPS = 2 };
    if (palette_difference(colour, ground) >= LEAST_DIFFERENCE)
        return colour;
    return palette_shade(colour, palette_brightness(ground) >= BRIGHT_GROUND ? -STEPS : STEPS);
}

static uint8_t colour_for(const struct face *face, char name, uint8_t ground)
{
    if (name == '.')
        return ground;
    uint8_t colour = face->colours[name - 'a'];
    return face->ground || colour == INK_BLACK ? colour : standing_out(colour, ground);
}

/* Without colours only figures are solid, so that they stand out. */
static struct pen letter_pen(const struct sheet *sheet, uint8_t colour, uint8_t ground,
                             bool is_figure)
{
    if (is_figure)
        return (struct pen){INK_BLACK, colour, 0};
    if (!ground || sheet->cells->display.colours == COLOURS_NONE)
        return (struct pen){colour, INK_BLACK, 0};
    return (struct pen){colour == ground ? INK_BLACK : standing_out(colour, ground), ground, 0};
}

static bool is_middle(int32_t column)
{
    return column > 0 && column < FACE_COLUMNS - 1;
}

void sheet_stamp_place(const struct sheet *sheet, struct point at, const struct face *face,
                       const struct face_style *style, struct point place)
{
    if (!box_contains(sheet->area, at))
        return;
    uint32_t glyph = glyph_at(sheet, face, style, place);
    char paper = colour_name_at(face->papers, place);
    uint8_t *ground = ground_at(sheet, at);
    if (face->ground)
        *ground = face->ground;
    bool is_blank = glyph == ' ' && (paper == '.' || sheet->is_lettered);
    if (is_blank && !face->ground && !(style->middle == MIDDLE_CLEARED && is_middle(place.x)))
        return;
    struct pen pen = {colour_for(face, colour_name_at(face->inks, place), *ground),
                      colour_for(face, paper, *ground), 0};
    cells_put(sheet->cells, at, glyph,
              sheet->is_lettered
                  ? letter_pen(sheet, face->colours[0], face->ground, style->is_figure)
                  : pen);
}

void sheet_stamp(const struct sheet *sheet, struct point corner, const struct face *face,
                 struct face_style style)
{
    for (int32_t y = 0; y < FACE_ROWS; y++)
        for (int32_t x = 0; x < FACE_COLUMNS; x++) {
            struct point at = {corner.x + x, corner.y + y};
            if (style.middle != MIDDLE_LEFT_OPEN || !is_middle(x))
                sheet_stamp_place(sheet, at, face, &style,
                                  (struct point){wrapped(x - style.drift, FACE_COLUMNS), y});
        }
}

void sheet_inlay(const struct sheet *sheet, struct point at, struct symbol symbol, uint8_t ink)
{
    if (!box_contains(sheet->area, at))
        return;
    uint8_t paper = cells_at(sheet->cells, at.x, at.y)->pen.bg;
    cells_put(sheet->cells, at, glyph_of(sheet, symbol),
              sheet->is_lettered ? letter_pen(sheet, ink, 0, false)
                                 : (struct pen){standing_out(ink, paper), paper, 0});
}
