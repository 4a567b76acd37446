/* A few words over the play screen's picture, put where they hide nobody. */
#ifndef WEASELS_UI_PLAY_RUN_LABELS_H
#define WEASELS_UI_PLAY_RUN_LABELS_H

#include "ui/play/run/play.h"
#include "ui/widgets/pens.h"

/* The colour of the light in its arch. */
#define PEN_EXIT PEN_CHIP(CUBE(0, 5, 5))

/* Paints the text from the cell `at`, or the fewest `step`s either way from there that leave actors
 * and other text clear. It stays within the picture. */
void label_paint(const struct play *play, struct cells *cells, struct point at, struct point step,
                 struct pen pen, const char *text);

/* The count of each crowd, and the sign over each exit, and each egg that weasels may be after. */
void labels_paint_captions(const struct play *play, struct cells *cells);

#endif
