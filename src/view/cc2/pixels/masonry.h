/* The dim wall in which a cc2 level is set. */
#ifndef WEASELS_VIEW_CC2_PIXELS_MASONRY_H
#define WEASELS_VIEW_CC2_PIXELS_MASONRY_H

#include "screen/canvas.h"

/* Fills the canvas, whose corner is at `origin` in the wall. A stone is `length` pixels long. */
void masonry_fill(struct canvas *canvas, struct point origin, int32_t length);

#endif
