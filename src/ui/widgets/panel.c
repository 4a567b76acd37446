#include "ui/widgets/panel.h"

#include <stdio.h>
#include <string.h>

#include "screen/palette.h"
#include "ui/widgets/strip.h"

struct box box_centred(struct box area, int32_t width, int32_t height)
{
    width = min32(width, area.width);
    height = min32(height, area.height);
    return (struct box){area.left + (area.width - width) / 2, area.top + (area.height - height) / 2,
                        width, height};
}

/* The glyphs of one row of a panel. */
struct edge {
    wchar_t left, middle, right;
};

static void paint_edge(struct cells *cells, struct box box, int32_t row, struct edge edge)
{
    for (int32_t x = 0; x < box.width; x++) {
        wchar_t glyph = edge.middle;
        if (box.width > 1 && x == 0)
            glyph = edge.left;
        else if (box.width > 1 && x == box.width - 1)
            glyph = edge.right;
        cells_put(cells, (struct point){box.left + x, box.top + row}, (uint32_t)glyph,
                  glyph == ' ' ? PEN_TEXT : PEN_FRAME);
    }
}

static struct edge edge_of_row(int32_t row, int32_t height)
{
    if (row == 0)
        return (struct edge){L'╭', L'─', L'╮'};
    if (row == height - 1)
        return (struct edge){L'╰', L'─', L'╯'};
    return (struct edge){L'│', L' ', L'│'};
}

static uint8_t shaded(uint8_t colour)
{
    return palette_mix(colour, CUBE(0, 0, 0), 50);
}

/* One pixel below and to the right, on whatever picture is there. */
static void cast_shadow(struct cells *cells, struct box box)
{
    struct box shadow = box_overlap((struct box){box.left + 1, box.top, box.width, box.height + 1},
                                    cells_bounds(cells));
    for (int32_t y = shadow.top; y < shadow.top + shadow.height; y++) {
        for (int32_t x = shadow.left; x < shadow.left + shadow.width; x++) {
            struct pen *pen = &cells_at(cells, x, y)->pen;
            if (!(pen->style & CELL_PIXELS) || box_contains(box, (struct point){x, y}))
                continue;
            if (y > box.top)
                pen->fg = shaded(pen->fg);
            if (y < box.top + box.height)
                pen->bg = shaded(pen->bg);
        }
    }
}

struct box panel_paint(struct cells *cells, struct box box, const char *title)
{
    cast_shadow(cells, box);
    for (int32_t row = 0; row < box.height; row++)
        paint_edge(cells, box, row, edge_of_row(row, box.height));
    struct box inside = {box.left + PANEL_EXTRA_WIDTH / 2, box.top + PANEL_EXTRA_HEIGHT / 2,
                         max32(0, box.width - PANEL_EXTRA_WIDTH),
                         max32(0, box.height - PANEL_EXTRA_HEIGHT)};
    if (title) {
        struct strip top = {cells, NULL, box.top, inside.left, inside.left + inside.width};
        strip_centre(&top, PEN_KEY, " %s ", title);
    }
    return inside;
}

enum { LINE_SIZE = 2048 };

/* Copies out one row's worth, and returns the rest. A word wider than the row is split. */
static const char *take_line(const char *text, int32_t width, char line[LINE_SIZE])
{
    const char *end = text;
    const char *last_space = NULL;
    for (int32_t used = 0; *end && *end != '\n' && end - text < LINE_SIZE - 4;) {
        const char *next = end;
        int32_t columns;
        if (cells_next_glyph(&next, &columns) == ' ')
            last_space = end;
        used += columns;
        if (used > width && end > text) {
            end = last_space && last_space > text ? last_space : end;
            break;
        }
        end = next;
    }
    snprintf(line, LINE_SIZE, "%.*s", (int)(end - text), text);
    return *end == '\n' ? end + 1 : end + strspn(end, " ");
}

static int32_t lay_out(struct cells *cells, struct box box, struct pen pen, const char *text,
                       bool centred)
{
    int32_t row = 0;
    for (; *text; row++) {
        char line[LINE_SIZE];
        text = take_line(text, box.width, line);
        int32_t indent = centred ? (box.width - cells_text_width(line)) / 2 : 0;
        if (row < box.height)
            cells_text(cells, (struct point){box.left + indent, box.top + row}, box.width, pen,
                       line);
    }
    return row;
}

int32_t paragraph_rows(const char *text, int32_t width)
{
    return lay_out(NULL, (struct box){.width = width}, PEN_TEXT, text, false);
}

int32_t paragraph_paint(struct cells *cells, struct box box, struct pen pen, const char *text)
{
    return lay_out(cells, box, pen, text, false);
}

int32_t paragraph_centre(struct cells *cells, struct box box, struct pen pen, const char *text)
{
    return lay_out(cells, box, pen, text, true);
}

const char *paragraph_from_row(const char *text, int32_t width, int32_t row)
{
    char line[LINE_SIZE];
    for (; *text && row > 0; row--)
        text = take_line(text, width, line);
    return text;
}

void paragraph_paint_speech(struct cells *cells, struct box picture, const char *text)
{
    struct box box = picture;
    box.height = min32(paragraph_rows(text, max32(1, box.width - 2)), picture.height / 3);
    cells_fill(cells, box, PEN_CHIP(COLOUR_PAPER));
    paragraph_paint(cells, box_grown(box, -1, 0), PEN_CHIP(COLOUR_PAPER), text);
}
