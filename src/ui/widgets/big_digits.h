/* Numbers three rows high, to be read from the corner of the eye. */
#ifndef WEASELS_UI_WIDGETS_BIG_DIGITS_H
#define WEASELS_UI_WIDGETS_BIG_DIGITS_H

#include "screen/cells.h"

enum { BIG_DIGIT_COLUMNS = 4, BIG_DIGIT_ROWS = 3 };

/* The text is digits and '-'. If it is too long for the box, it is painted at the usual size. */
void big_digits_paint(struct cells *cells, struct box box, struct pen pen, const char *text);

#endif
