/* All of a field that is no entity: its sky, ground and water. */
#ifndef WEASELS_VIEW_FIELD_SCENERY_SCENERY_PICTURE_H
#define WEASELS_VIEW_FIELD_SCENERY_SCENERY_PICTURE_H

#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

/* Draws every pixel of the canvas. */
void scenery_picture_draw(const struct painter *painter, const struct field *field);

#endif
