/* How a cell is marked in a picture that is made of glyphs. */
#ifndef WEASELS_VIEW_GRID_BRACKETS_H
#define WEASELS_VIEW_GRID_BRACKETS_H

#include "screen/cells.h"

enum brackets { BRACKETS_LIGHT, BRACKETS_HEAVY, BRACKETS_CROSSED };

/* One glyph, if it is within `area`: on the colour that is there, unless it would be lost on it. */
void mark_paint(struct cells *cells, struct box area, struct point at, uint32_t glyph,
                uint8_t colour);

/* One in each corner of the box that is within `area`, leaving the middle to be read. */
void brackets_paint(struct cells *cells, struct box area, struct box box, enum brackets brackets,
                    uint8_t colour);

#endif
