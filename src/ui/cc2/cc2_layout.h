/* Where the map and the side panel lie, between the HUD's rows. */
#ifndef WEASELS_UI_CC2_CC2_LAYOUT_H
#define WEASELS_UI_CC2_CC2_LAYOUT_H

#include "view/picture.h"
#include "worlds/cc2/state/cc2.h"

/* The zooms of the pixel picture come before it. */
enum { CC2_GLYPH_ZOOM = ZOOM_FURTHEST + 1 };

struct cc2_layout {
    int32_t zoom;
    struct box frame; /* the room for a whole view, or as much as the window allows */
    struct box map;   /* the part of that which shows some of the level */
    struct box panel;
    /* In the picture's own units, which are characters for glyphs and otherwise pixels. */
    struct point cell_size;
    struct point origin; /* the place on the level at the top left of `map` */
    /* Of a thing that is shown in the panel. */
    int32_t sample_zoom;
    struct point sample_size; /* in characters */
};

/* Glyphs always fit: a small window shows the middle of the view. */
bool cc2_zoom_fits(const struct cc2 *cc2, struct box room, struct display display, int32_t zoom);

/* With the zoom that is `wanted` if it fits, and otherwise with the best that does. */
struct cc2_layout cc2_layout_make(const struct cc2 *cc2, struct box room, struct display display,
                                  int32_t wanted);

/* The cell of the level that a character of `map` shows. */
struct point cc2_layout_cell_at(const struct cc2_layout *layout, struct point character);

/* A cell's place, in the picture's own units from the top left of `map`. */
struct box cc2_layout_cell_box(const struct cc2_layout *layout, struct point cell);

#endif
