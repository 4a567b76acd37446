/* What the play screen remembers for Chip's Challenge 2, and the parts that paint it. */
#ifndef WEASELS_UI_CC2_CC2_SCREEN_H
#define WEASELS_UI_CC2_CC2_SCREEN_H

#include "ui/cc2/cc2_layout.h"
#include "ui/cc2/cc2_rules.h"
#include "ui/cc2/things.h"

struct cc2_screen {
    struct grid_controls grid;
    bool has_mouse; /* it has moved since the last key */
    struct point mouse;
    const char *looked_at; /* the name of the thing that the look key has come to, or NULL */
    int32_t page;          /* of a long hint; it may count past the last */

    /* As last painted. */
    struct cc2_words pointed; /* what the mouse is on in the panel; no name if nothing */
    int32_t page_count;
};

/* What each part is painted with. */
struct cc2_painting {
    struct cc2_screen *screen;
    const struct cc2 *cc2;
    struct cells *cells;
    struct cc2_layout layout;
};

struct cc2_layout cc2_screen_layout(const struct cc2_screen *screen);

/* Whether the mouse is on the map, and then which cell it is on. */
bool cc2_screen_pointed_cell(const struct cc2_screen *screen, struct point *cell);

void cc2_paint_map(const struct cc2_painting *painting);

/* A thing as the map shows it. If the mouse is within `reach`, it is what is pointed at. */
void cc2_paint_sample(const struct cc2_painting *painting, struct point corner,
                      const struct cc2_thing *thing, struct box reach);

/* Whether the panel has room for the clock and the counts, which otherwise go in the top row. */
bool cc2_panel_has_figures(const struct cc2_layout *layout);
void cc2_paint_panel(const struct cc2_painting *painting);

bool cc2_has_hint(const struct cc2_painting *painting);

/* Each fills a part of the panel. With no hint to show, the first returns false instead. */
bool cc2_paint_hint(const struct cc2_painting *painting, struct box box);
void cc2_paint_legend(const struct cc2_painting *painting, struct box box);

/* A part's first row: its title, and a rule up to any hint for the look key. */
void cc2_paint_heading(const struct cc2_painting *painting, struct box box, const char *title,
                       const char *look_label);

#endif
