/* The picture of a field as the player sees it: with the cursor, previews and speech. */
#ifndef WEASELS_UI_FIELD_FIELD_VIEW_H
#define WEASELS_UI_FIELD_FIELD_VIEW_H

#include "ui/field/controls.h"

void field_view_draw(struct field_controls *controls, const struct painter *painter);
void field_view_speak(const struct field_controls *controls, struct cells *cells);

#endif
