/* Framed panels and wrapped text. */
#ifndef WEASELS_UI_WIDGETS_PANEL_H
#define WEASELS_UI_WIDGETS_PANEL_H

#include "ui/widgets/pens.h"

/* A box of that size in the middle of `area`, shrunk to fit it. */
struct box box_centred(struct box area, int32_t width, int32_t height);

/* A panel is this much larger than its inside. */
enum { PANEL_EXTRA_WIDTH = 4, PANEL_EXTRA_HEIGHT = 2 };

/* Fills and frames the box, and returns its inside. The title may be NULL. */
struct box panel_paint(struct cells *cells, struct box box, const char *title);

/* Breaks at spaces and newlines. All return the rows that the whole text takes. */
int32_t paragraph_rows(const char *text, int32_t width);
int32_t paragraph_paint(struct cells *cells, struct box box, struct pen pen, const char *text);
int32_t paragraph_centre(struct cells *cells, struct box box, struct pen pen, const char *text);

/* On paper across the top of a picture, of which it takes at most a third. */
void paragraph_paint_speech(struct cells *cells, struct box picture, const char *text);

/* What is left of the text when that many of its rows have been taken. */
const char *paragraph_from_row(const char *text, int32_t width, int32_t row);

#endif
