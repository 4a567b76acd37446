/* Dotted lines, whose dots are dark on a light picture and light on a dark one. */
#ifndef WEASELS_VIEW_FIELD_DOTTED_H
#define WEASELS_VIEW_FIELD_DOTTED_H

#include "view/paint/painter.h"

/* Both take world pixels. */
void dotted_ring(const struct painter *painter, struct point world, int32_t radius);
void dotted_box(const struct painter *painter, struct box world);

/* Between two canvas pixels. */
void dotted_line(struct canvas *canvas, struct point from, struct point to);

/* Up from one canvas pixel, stopping short of the row `top`. */
void dotted_line_up(struct canvas *canvas, struct point from, int32_t top);

#endif
