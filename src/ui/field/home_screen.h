/* What a visit to a home adds to a field's screen: its news, its advice and its warnings. */
#ifndef WEASELS_UI_FIELD_HOME_SCREEN_H
#define WEASELS_UI_FIELD_HOME_SCREEN_H

#include "ui/field/controls.h"

/* These do nothing away from home. */

void home_screen_begin(struct field_controls *controls);

/* Tells the news, and gives when to do so next. */
int64_t home_screen_keep_up(struct field_controls *controls);

/* A line at the top of the picture: news, or else what to do next. */
void home_screen_annotate(const struct field_controls *controls, struct cells *cells,
                          struct box area);

/* Fills what is left of the row under the picture. */
void home_screen_paint_spare_row(const struct field_controls *controls, struct strip *strip);

#endif
