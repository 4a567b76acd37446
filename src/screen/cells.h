/* The grid of character cells that screens paint and a terminal back end shows. */
#ifndef WEASELS_SCREEN_CELLS_H
#define WEASELS_SCREEN_CELLS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/text.h"
#include "screen/canvas.h"

/* From the most colours to the fewest. */
enum colour_depth { COLOURS_256, COLOURS_16, COLOURS_8, COLOURS_NONE };

/* What the terminal can do. Screens paint 256 colours and Unicode regardless, and the back end
 * reduces both; these let a painter choose art that survives the reduction. */
struct display {
    enum colour_depth colours;
    bool ascii;
    bool pans_cheaply; /* if not, the camera should move in jumps */
};

enum cell_style {
    CELL_BOLD = 1,
    CELL_UNDERLINE = 2,
    CELL_REVERSE = 4,
    CELL_PIXELS = 8, /* two pixels: `fg` above `bg`; the back end chooses the glyph */
};

struct pen {
    uint8_t fg, bg;
    uint8_t style; /* of enum cell_style */
};

enum { GLYPH_WIDE_TAIL = 0, GLYPH_UPPER_HALF = 0x2580 };

struct cell {
    uint32_t glyph; /* never a control; GLYPH_WIDE_TAIL follows a double-width character */
    struct pen pen;
};

/* The full-width rows that show a camera's picture, and how far that camera has panned, in cells.
 * A back end sends the other rows first, and may shift these instead of repainting them. */
struct picture_band {
    int32_t top, rows;
    struct point origin;
};

struct cells {
    int32_t columns, rows;
    struct cell *at; /* row by row */
    struct display display;
    struct picture_band band;
};

/* A zeroed grid is a valid empty one. Resizing blanks it. */
void cells_resize(struct cells *cells, int32_t columns, int32_t rows);
void cells_free(struct cells *cells);

static inline struct cell *cells_at(const struct cells *cells, int32_t column, int32_t row)
{
    return &cells->at[row * cells->columns + column];
}

static inline struct box cells_bounds(const struct cells *cells)
{
    return (struct box){0, 0, cells->columns, cells->rows};
}

/* All painting is clipped to the grid. `glyph` is one column wide. */
void cells_put(struct cells *cells, struct point at, uint32_t glyph, struct pen pen);
void cells_fill(struct cells *cells, struct box box, struct pen pen);

/* Paints UTF-8 text in at most `room` columns, controls as '?', and returns the columns used. */
int32_t cells_text(struct cells *cells, struct point at, int32_t room, struct pen pen,
                   const char *text);
PRINTF_LIKE(5)
int32_t cells_format(struct cells *cells, struct point at, int32_t room, struct pen pen,
                     const char *format, ...);
int32_t cells_text_width(const char *text);

/* Takes one character off the front, and gives what is painted for it and its columns. */
uint32_t cells_next_glyph(const char **text, int32_t *width);

/* Paints a canvas with its top left pixel in the upper half of the cell `at`. */
void cells_picture(struct cells *cells, struct point at, const struct canvas *canvas);

#endif
