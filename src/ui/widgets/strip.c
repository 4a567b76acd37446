#include "ui/widgets/strip.h"

#include <stdarg.h>
#include <stdio.h>

enum { TEXT_SIZE = 1024, GAP = 2 };

/* Declares `text`, and formats the function's arguments into it. */
#define FORMAT_TEXT(format)                                                                        \
    char text[TEXT_SIZE];                                                                          \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    vsnprintf(text, sizeof text, format, arguments);                                               \
    va_end(arguments)

struct strip strip_in(struct cells *cells, struct hotspots *hotspots, struct box box, int32_t row)
{
    bool inside = row >= 0 && row < box.height;
    return (struct strip){cells, hotspots, box.top + row, box.left,
                          box.left + (inside ? box.width : 0)};
}

static struct point front(const struct strip *strip)
{
    return (struct point){strip->left, strip->row};
}

static void add(struct strip *strip, struct pen pen, const char *text)
{
    int32_t room = strip_room(strip);
    bool cut = room > 0 && cells_text_width(text) > room;
    strip->left += cells_text(strip->cells, front(strip), cut ? room - 1 : room, pen, text);
    if (cut) {
        cells_put(strip->cells, front(strip), L'…', pen);
        strip->left = strip->right;
    }
}

static void skip(struct strip *strip, int32_t columns)
{
    strip->left = min32(strip->right, strip->left + columns);
}

void strip_text(struct strip *strip, struct pen pen, const char *format, ...)
{
    if (strip_room(strip) <= 0)
        return;
    FORMAT_TEXT(format);
    add(strip, pen, text);
}

void strip_centre(struct strip *strip, struct pen pen, const char *format, ...)
{
    FORMAT_TEXT(format);
    skip(strip, max32(0, strip_room(strip) - cells_text_width(text)) / 2);
    add(strip, pen, text);
}

void strip_right(struct strip *strip, struct pen pen, const char *format, ...)
{
    FORMAT_TEXT(format);
    int32_t width = cells_text_width(text);
    if (width > strip_room(strip))
        return;
    strip->right -= width;
    cells_text(strip->cells, (struct point){strip->right, strip->row}, width, pen, text);
}

static bool add_pair(struct strip *strip, struct pen first_pen, const char *first,
                     struct pen second_pen, const char *second)
{
    if (cells_text_width(first) + 1 + cells_text_width(second) > strip_room(strip))
        return false;
    add(strip, first_pen, first);
    skip(strip, 1);
    add(strip, second_pen, second);
    return true;
}

void strip_figure(struct strip *strip, const char *label, struct pen pen, const char *format, ...)
{
    FORMAT_TEXT(format);
    if (add_pair(strip, PEN_QUIET, label, pen, text))
        skip(strip, GAP);
}

void strip_rule(struct strip *strip)
{
    while (strip_room(strip) > 0)
        strip_text(strip, PEN_FAINT, "─");
}

void strip_gauge(struct strip *strip, int32_t width, int32_t part, int32_t whole, uint8_t colour)
{
    if (width > strip_room(strip))
        return;
    int64_t filled = whole > 0 ? (int64_t)part * width / whole : 0;
    for (int32_t i = 0; i < width; i++)
        add(strip, i < filled ? (struct pen){colour, COLOUR_PANEL, 0} : PEN_FAINT,
            i < filled ? "■" : "·");
    skip(strip, 1);
}

void strip_hint(struct strip *strip, const char *name, const char *label, uint32_t key)
{
    int32_t from = strip->left;
    if (!add_pair(strip, PEN_KEY, name, PEN_QUIET, label))
        return;
    strip_link(strip, from, key);
    skip(strip, GAP);
}

void strip_link(struct strip *strip, int32_t from, uint32_t key)
{
    hotspots_add(strip->hotspots, (struct box){from, strip->row, strip->left - from, 1}, key);
}
