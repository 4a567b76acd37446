/* The picture of a field as the player sees it: with the cursor and previews. */
#ifndef WEASELS_UI_FIELD_FIELD_VIEW_H
#define WEASELS_UI_FIELD_FIELD_VIEW_H

#include "ui/field/controls.h"

void field_view_draw(struct field_controls *controls, const struct painter *painter);

#endif
