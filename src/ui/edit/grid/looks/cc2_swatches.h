/* A Chip's Challenge 2 cell in two columns. */
#ifndef WEASELS_UI_EDIT_GRID_LOOKS_CC2_SWATCHES_H
#define WEASELS_UI_EDIT_GRID_LOOKS_CC2_SWATCHES_H

#include "ui/edit/grid/looks/look.h"

void cc2_swatch_stamp(struct swatch *swatch, const struct square *square);

#endif
