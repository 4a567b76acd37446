/* A burrow's dialogue, over the part of the picture that the keeper is not in. */
#ifndef WEASELS_UI_BURROW_BURROW_SPEECH_H
#define WEASELS_UI_BURROW_BURROW_SPEECH_H

#include "ui/grid/grid_controls.h"

/* It keeps out of the rows of `taken`. */
void burrow_speech_paint(const struct grid_controls *controls, struct cells *cells,
                         struct box taken);

#endif
