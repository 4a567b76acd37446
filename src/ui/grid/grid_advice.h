/* A grid's part in the hint "from here": a member of a `struct play_mode`. */
#ifndef WEASELS_UI_GRID_GRID_ADVICE_H
#define WEASELS_UI_GRID_GRID_ADVICE_H

#include "ui/play/run/mode.h"

bool grid_advise(void *context, struct sim *sim, struct input_span found, struct advice *advice);

#endif
