/* The letters that label a burrow's picture in ASCII or without colours. */
#ifndef WEASELS_UI_BURROW_LETTERS_H
#define WEASELS_UI_BURROW_LETTERS_H

#include "ui/burrow/burrow_rules.h"

void letters_paint(const struct grid_controls *controls, struct cells *cells, struct box area);

#endif
