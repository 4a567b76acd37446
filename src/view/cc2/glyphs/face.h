/* A face is what one thing looks like in four columns by two rows. A sheet is painted with them. */
#ifndef WEASELS_VIEW_CC2_GLYPHS_FACE_H
#define WEASELS_VIEW_CC2_GLYPHS_FACE_H

#include <wchar.h>

#include "screen/cells.h"
#include "view/cc2/glyphs/colours.h"

enum { FACE_COLUMNS = 4, FACE_ROWS = 2 };
#define FACE_SIZE ((struct point){FACE_COLUMNS, FACE_ROWS})

/* Each string is "top|bottom", or one row for both, or one character for all eight places; one
 * colour may also stand for its row. A space on no paper leaves what is beneath. '@' and '%' are
 * blanks for the painter to fill. */
struct face {
    const wchar_t *glyphs;
    const char *inks, *papers; /* 'a' to 'c' for one of `colours`, or '.' for the ground */
    const char *letters;       /* for few colours or ASCII, in the first of `colours` */
    uint8_t colours[3];
    uint8_t ground; /* if it is not 0 the face fills its cell, and is the ground for the next */
};

/* clang-format off */
#define FACE_ON(ground, glyphs, inks, papers, letters, ...)                                        \
    {glyphs, inks, papers, letters, {__VA_ARGS__}, ground}
/* clang-format on */
#define FACE(...) FACE_ON(0, __VA_ARGS__)

/* A glyph, and the letter that stands in for it. */
struct symbol {
    wchar_t glyph;
    char letter;
};

/* What becomes of all that is beneath a face's two middle columns. */
enum face_middle { MIDDLE_AS_DRAWN, MIDDLE_CLEARED, MIDDLE_LEFT_OPEN };

struct face_style {
    struct symbol first, second; /* for '@' and '%' */
    int32_t drift;               /* the columns by which its glyphs are rolled to the right */
    bool is_figure;              /* its letters are dark on its colour */
    enum face_middle middle;
};

/* Nothing is painted outside `area`. */
struct sheet {
    struct cells *cells;
    struct box area;
    uint8_t *grounds; /* for each cell of the area */
    bool is_lettered;
};

struct sheet sheet_open(struct cells *cells, struct box area);
void sheet_close(struct sheet *sheet);

void sheet_stamp(const struct sheet *sheet, struct point corner, const struct face *face,
                 struct face_style style);

/* Just one of its eight places, wherever it is wanted. */
void sheet_stamp_place(const struct sheet *sheet, struct point at, const struct face *face,
                       const struct face_style *style, struct point place);

/* One symbol on the ground, or on any solid colour that has been stamped there. */
void sheet_inlay(const struct sheet *sheet, struct point at, struct symbol symbol, uint8_t ink);

#endif
