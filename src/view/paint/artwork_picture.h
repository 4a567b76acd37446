/* Draws an author's own art, as sprites are drawn. */
#ifndef WEASELS_VIEW_PAINT_ARTWORK_PICTURE_H
#define WEASELS_VIEW_PAINT_ARTWORK_PICTURE_H

#include "view/paint/painter.h"
#include "worlds/field/level/artwork.h"

struct artwork_style {
    int32_t image;
    bool flip;
    /* It gives up the actors' colours, and the plain picture shows only its outline. */
    bool is_prop;
};

/* With the middle of its bottom row at `feet`, at any zoom. */
void paint_artwork(const struct painter *painter, const struct artwork *artwork, struct point feet,
                   struct artwork_style style);

#endif
