/* A row of cells that is filled piece by piece, from the left or from the right. */
#ifndef WEASELS_UI_WIDGETS_STRIP_H
#define WEASELS_UI_WIDGETS_STRIP_H

#include "screen/hotspots.h"
#include "ui/widgets/pens.h"

struct strip {
    struct cells *cells;
    struct hotspots *hotspots;
    int32_t row;
    int32_t left, right; /* the free columns; `right` is one past the last */
};

/* Row `row` of the box, counted from its top. */
struct strip strip_in(struct cells *cells, struct hotspots *hotspots, struct box box, int32_t row);

static inline int32_t strip_room(const struct strip *strip)
{
    return strip->right - strip->left;
}

/* Text that does not fit ends in an ellipsis. */
PRINTF_LIKE(3) void strip_text(struct strip *strip, struct pen pen, const char *format, ...);
PRINTF_LIKE(3) void strip_centre(struct strip *strip, struct pen pen, const char *format, ...);

/* A faint line over all the room that is left. */
void strip_rule(struct strip *strip);

/* The rest paint all or nothing. */
PRINTF_LIKE(3) void strip_right(struct strip *strip, struct pen pen, const char *format, ...);

/* A quiet label, a value in `pen`, and a gap: "Alive 4  ". */
PRINTF_LIKE(4)
void strip_figure(struct strip *strip, const char *label, struct pen pen, const char *format, ...);

/* A bar `width` cells long, and a space. */
void strip_gauge(struct strip *strip, int32_t width, int32_t part, int32_t whole, uint8_t colour);

/* A key's name, what it does, and a gap: "Enter place  ". A click on it presses `key`. */
void strip_hint(struct strip *strip, const char *name, const char *label, uint32_t key);

/* Makes what was painted from column `from` on clickable. */
void strip_link(struct strip *strip, int32_t from, uint32_t key);

#endif
