#include "term/reduce/reduce.h"

#include <wchar.h>

#include "screen/palette.h"
#include "term/reduce/ascii.h"
#include "term/reduce/changes.h"

enum { BLACK = 0, RED = 1, GREEN = 2, BLUE = 4, WHITE = 7, BRIGHT = 8 };

enum {
    LIT = 110,          /* without colours, a pixel this bright is drawn */
    HIGHLIGHT = 56,     /* and text on a background this bright is reversed */
    LEAST_CONTRAST = 70 /* between text and its background */
};

static uint8_t basic_grey(int32_t level, enum colour_depth depth)
{
    if (depth == COLOURS_8)
        return level < 100 ? BLACK : WHITE;
    if (level < 64)
        return BLACK;
    if (level < 160)
        return BRIGHT | BLACK;
    return level < 235 ? WHITE : BRIGHT | WHITE;
}

/* Goes by hue, since the nearest basic colour to most art is grey. */
static uint8_t basic_colour(uint8_t colour, enum colour_depth depth)
{
    if (colour < (depth == COLOURS_8 ? BRIGHT : 2 * BRIGHT))
        return colour;
    struct rgb rgb = palette_rgb(colour);
    int32_t most = max32(rgb.red, max32(rgb.green, rgb.blue));
    int32_t least = min32(rgb.red, min32(rgb.green, rgb.blue));
    if (most - least <= 40)
        return basic_grey(palette_brightness(colour), depth);
    int32_t middle = (most + least) / 2;
    int32_t hue = (rgb.red > middle ? RED : 0) | (rgb.green > middle ? GREEN : 0) |
                  (rgb.blue > middle ? BLUE : 0);
    return (uint8_t)(depth == COLOURS_16 && most + least > 290 ? BRIGHT | hue : hue);
}

void reducer_init(struct reducer *reducer, struct display display)
{
    reducer->display = display;
    for (int32_t i = 0; i < 256; i++) {
        uint8_t colour = (uint8_t)i;
        reducer->colour[i] =
            display.colours == COLOURS_256 ? colour : basic_colour(colour, display.colours);
        reducer->brightness[i] = (uint8_t)palette_brightness(colour);
    }
}

static struct cell plain(uint8_t colour)
{
    return (struct cell){' ', {colour, colour, 0}};
}

static struct cell uncoloured(uint32_t glyph, uint8_t style)
{
    return glyph == ' ' && style == 0 ? plain(BLACK) : (struct cell){glyph, {WHITE, BLACK, style}};
}

static uint32_t block_glyph(bool upper_lit, bool lower_lit)
{
    if (upper_lit)
        return lower_lit ? GLYPH_FULL_BLOCK : GLYPH_UPPER_HALF;
    return lower_lit ? GLYPH_LOWER_HALF : ' ';
}

static struct cell reduce_pixels(const struct reducer *reducer, uint8_t upper, uint8_t lower)
{
    const uint8_t *brightness = reducer->brightness;
    if (reducer->display.colours == COLOURS_NONE) {
        if (reducer->display.ascii)
            return uncoloured(ascii_for_shades(brightness[upper], brightness[lower]), 0);
        return uncoloured(block_glyph(brightness[upper] >= LIT, brightness[lower] >= LIT), 0);
    }
    upper = reducer->colour[upper];
    lower = reducer->colour[lower];
    if (upper == lower)
        return plain(upper);
    if (!reducer->display.ascii)
        return (struct cell){GLYPH_UPPER_HALF, {upper, lower, CELL_PIXELS}};
    return brightness[upper] > brightness[lower] ? (struct cell){'"', {upper, lower, 0}}
                                                 : (struct cell){'o', {lower, upper, 0}};
}

static struct cell reduce_uncoloured_text(const struct reducer *reducer, struct cell cell)
{
    int32_t background = reducer->brightness[cell.pen.bg];
    bool reversed = background >= HIGHLIGHT || background > reducer->brightness[cell.pen.fg] + 16;
    if (reversed != ((cell.pen.style & CELL_REVERSE) != 0))
        cell.pen.style |= CELL_REVERSE;
    else
        cell.pen.style &= (uint8_t)~CELL_REVERSE;
    return uncoloured(cell.glyph, cell.pen.style);
}

static uint8_t readable_on(const struct reducer *reducer, uint8_t text, uint8_t background)
{
    int32_t level = reducer->brightness[background];
    if (reducer->display.colours == COLOURS_256 ||
        abs32(reducer->brightness[text] - level) >= LEAST_CONTRAST)
        return text;
    return level < 110 ? WHITE : BLACK;
}

static struct cell reduce_text(const struct reducer *reducer, struct cell cell)
{
    if (cell.glyph == ' ' && !(cell.pen.style & CELL_UNDERLINE))
        cell.pen.style &= (uint8_t)~CELL_BOLD;
    if (reducer->display.colours == COLOURS_NONE)
        return reduce_uncoloured_text(reducer, cell);
    bool reversed = cell.pen.style & CELL_REVERSE;
    uint8_t text = reducer->colour[reversed ? cell.pen.bg : cell.pen.fg];
    uint8_t background = reducer->colour[reversed ? cell.pen.fg : cell.pen.bg];
    uint8_t style = cell.pen.style & (CELL_BOLD | CELL_UNDERLINE);
    if (cell.glyph == ' ' && style == 0)
        return plain(background);
    return (struct cell){cell.glyph, {readable_on(reducer, text, background), background, style}};
}

/* A glyph whose width is not that of its place would put the rest of the row out of step. */
static bool fits(uint32_t glyph, int32_t width)
{
    return !text_is_control(glyph) && wcwidth((wchar_t)glyph) == width;
}

void reduce_row(const struct reducer *reducer, const struct cell *painted, struct cell *reduced,
                int32_t columns)
{
    bool tail_is_due = false;
    for (int32_t x = 0; x < columns; x++) {
        struct cell cell = painted[x];
        if (cell.pen.style & CELL_PIXELS) {
            reduced[x] = reduce_pixels(reducer, cell.pen.fg, cell.pen.bg);
            continue;
        }
        bool wide = x + 1 < columns && painted[x + 1].glyph == GLYPH_WIDE_TAIL;
        if (cell.glyph == GLYPH_WIDE_TAIL)
            cell.glyph = tail_is_due ? GLYPH_WIDE_TAIL : ' ';
        else if (reducer->display.ascii)
            cell.glyph = ascii_for_glyph(cell.glyph);
        else if (!fits(cell.glyph, 1) && !(wide && fits(cell.glyph, 2)))
            cell.glyph = '?';
        tail_is_due = wide && fits(cell.glyph, 2);
        reduced[x] = reduce_text(reducer, cell);
    }
}
