/* A grid level's dialogue, in whatever box its world's screen has for it. */
#ifndef WEASELS_UI_GRID_DIALOGUE_BOX_H
#define WEASELS_UI_GRID_DIALOGUE_BOX_H

#include "ui/grid/grid_controls.h"

/* The rows that what is being said takes in such a box; 0 if nothing is. While time stands still,
 * the lines that would follow are there too, as far as they fit. */
int32_t dialogue_rows(const struct grid_controls *controls, struct extent room);
void dialogue_paint(const struct grid_controls *controls, struct cells *cells, struct box box);

/* The `last_words` of a `struct play_mode`. */
int32_t grid_last_words(void *context, struct cells *cells, struct box box);

#endif
